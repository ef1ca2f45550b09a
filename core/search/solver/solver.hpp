// The search: how many layouts a state must lose.
//
// Every call carries a bound, and ends as soon as the losses are known exactly or proven to be at
// least the bound. Whatever it returns is proven, also when the team was stopped half way.
#pragma once

#include "search/solver/look_ahead.hpp"
#include "search/solver/parts.hpp"
#include "search/solver/reframe.hpp"
#include "search/solver/small_states.hpp"
#include "search/solver/traffic.hpp"

namespace demine::search {
namespace {

// A lock that is free where only one thread is at work.
class Guard {
 public:
  explicit Guard(std::mutex* mutex) : mutex_(mutex) {
    if (mutex_) mutex_->lock();
  }
  Guard(const Guard&) = delete;
  ~Guard() {
    if (mutex_) mutex_->unlock();
  }

 private:
  std::mutex* mutex_;
};

inline Losses read(const Losses& shared, std::mutex* mutex) {
  const Guard guard(mutex);
  return shared;
}

// What a call must find out. With a grain it only skims: it leaves states of fewer layouts at their
// first bounds, and so may end without settling the bound. Large states hold most of the losses and
// are few, so a skim refutes most guesses for a small part of the work. It is sound because every
// bound that it adds up is proven.
struct Ask {
  Count bound;
  Count grain = 0;
};

class Solver {
 public:
  Solver(const Task& task, Team& team)
      : problem_(task.problem),
        table_(task.table),
        team_(team),
        reframer_(task),
        traffic_(task.problem),
        fewest_shared_(task.options.threads == 1 ? kUnbounded
                       : task.options.eager      ? 0
                                                 : tuning::kFewestShared),
        finest_grain_(task.options.eager ? 2 : tuning::kFinestGrain),
        eager_(task.options.eager) {
    small_.reserve(team.size());
    while (small_.size() < team.size()) small_.emplace_back(eager_);
  }

  // Narrows node.losses until they settle the bound, or the skim is done.
  template <int Words>
  void improve(Worker& worker, Node<Words>& node, Ask ask) {
    // 1. Look up: another line of play may have reached this state since it was made.
    const Count layouts = node.layouts.count;
    const Record record = node.keyed ? table_.find(node.key, layouts) : Record{};
    node.losses.narrow(record.losses);
    if (node.losses.settles(ask.bound) || team_.stopped()) return;
    const int depth =
        std::bit_width(2 * tuning::kGuessSkimWeight * layouts) - std::bit_width(ask.grain);
    if (ask.grain != 0 && record.skimmed >= depth) return;

    expand(worker, node, ask.bound, [&](auto& state) {
      // No play worse than one already known is of interest.
      const Ask wanted{std::min(ask.bound, state.losses.most), ask.grain};
      if (state.losses.least >= wanted.bound) return;
      // 2. Where one dig is known to be best, take it.
      if (const auto cell = forced_dig(worker.tally, state))
        state.losses.narrow(dig(worker, state, *cell, wanted));
      // 3. Otherwise try the guesses.
      else
        state.losses.narrow(guess(worker, state, wanted));
    });

    // 4. Store.
    assert(node.losses.least <= node.losses.most);
    const bool is_skimmed = !node.losses.settles(ask.bound) && !team_.stopped();
    assert(!is_skimmed || ask.grain != 0);
    const Record result{node.losses, 0, static_cast<uint8_t>(is_skimmed ? depth : 0)};
    if (node.keyed) worker.new_states += table_.store(node.key, layouts, result);
  }

  // What digging `cell` loses. A doubtful dig is likely to reach the bound, so ever finer skims try
  // to prove that first.
  template <int Words>
  Losses dig(Worker& worker, const Node<Words>& node, int cell, Ask ask, bool is_doubtful = false) {
    const Arena::Scope scope(worker.arena);
    SmallSolver* const small = ask.grain == 0 ? &small_[worker.index] : nullptr;
    Parts<Words> parts = open_parts(worker, problem_, table_, node, cell, ask.bound, small);
    const auto is_open = [&] { return !parts.total.settles(ask.bound) && !team_.stopped(); };
    const Count share = eager_ ? 8 : tuning::kFirstGrainShare;
    Count grain = is_doubtful ? std::bit_floor(node.layouts.count) / share : 0;
    for (;
         grain > ask.grain && grain >= finest_grain_ && is_open() && parts.total.most >= ask.bound;
         grain /= tuning::kGrainStep) {
      skim(worker, parts, {ask.bound, grain});
      worker.tally[kSettledBySkim] += parts.total.settles(ask.bound);
    }
    if (ask.grain != 0)
      skim(worker, parts, ask);
    else
      while (is_open()) ask_for_shares(worker, parts, ask.bound);
    return parts.total;
  }

  // Lowers node.losses.most to what a player loses who always makes the most promising guess.
  // States that are left out at this level count as lost.
  template <int Words>
  void play_greedily(Worker& worker, Node<Words>& node, uint8_t level) {
    const Record record = node.keyed ? table_.find(node.key, node.layouts.count) : Record{};
    node.losses.narrow(record.losses);
    if (record.played >= level || node.losses.exact() || team_.stopped()) return;
    if (traffic_.is_left_out(node, level)) return;
    expand(worker, node, kUnbounded, [&](auto& state) {
      if (const auto cell = forced_dig(worker.tally, state))
        return state.losses.narrow(dig_greedily(worker, state, *cell, level));
      Count ignored = 0;
      const std::span guesses = rank_guesses(worker.arena, state, state.losses.most, ignored);
      choose_first(worker, state, guesses);
      for (const Guess& guess : guesses)
        if (state.is_live(guess.cell))
          return state.losses.narrow({0, dig_greedily(worker, state, guess.cell, level).most});
    });
    const Record result{node.losses, team_.stopped() ? uint8_t{0} : level};
    if (node.keyed) worker.new_states += table_.store(node.key, node.layouts.count, result);
  }

  template <int Words>
  Losses dig_greedily(Worker& worker, const Node<Words>& node, int cell, uint8_t level) {
    const Arena::Scope scope(worker.arena);
    Parts<Words> parts =
        open_parts(worker, problem_, table_, node, cell, kUnbounded, &small_[worker.index]);
    for_each(worker, node.layouts.count, parts.count,
             [&](Worker& self, int index, std::mutex* mutex) {
               Node<Words>& part = *parts.open[index];
               const Losses before = part.losses;
               play_greedily(self, part, level);
               const Guard guard(mutex);
               account(parts.total, before, part.losses);
             });
    return parts.total;
  }

  // Improves on the first of the ranked guesses, where that will pay.
  template <int Words>
  void choose_first(Worker& worker, const Node<Words>& node, std::span<Guess> guesses) const {
    if (guesses.size() < 2) return;
    const Count layouts = node.layouts.count;
    const bool is_risky = 100 * node.mines[guesses[0].cell] > tuning::kRiskiestLookAhead * layouts;
    if (eager_ || (layouts >= tuning::kFewestForLookAhead && !is_risky))
      look_ahead(worker, problem_, node, guesses);
  }

  // Calls use(the same state), in a smaller frame if that will pay.
  template <int Words, class Use>
  void in_own_frame(Worker& worker, Node<Words>& node, const Use& use) {
    const Worker::Level level(worker);
    const Arena::Scope scope(worker.arena);
    if (!reframer_.is_due(node)) return use(node);
    const auto use_moved = [&](auto& moved) {
      use(moved);
      node.losses = moved.losses;
    };
    if constexpr (Words > 1)
      if ((node.undecided | node.pending).count() > 64)
        return use_moved(reframer_.reframe<Words>(worker, node));
    use_moved(reframer_.reframe<1>(worker, node));
  }

 private:
  // Settles a small state for the bound, and calls search(the same state) for any other.
  template <int Words, class Search>
  void expand(Worker& worker, Node<Words>& node, Count bound, const Search& search) {
    ++worker.tally[kStateExpanded];
    SmallSolver& small = small_[worker.index];
    if (small.solve(worker, node, bound)) return;
    in_own_frame(worker, node, [&](auto& state) {
      if (!small.solve(worker, state, bound)) search(state);
    });
  }

  template <int Words>
  std::optional<int> forced_dig(Tally& tally, const Node<Words>& node) const {
    const bool is_safe = node.pending.any();
    const std::optional<int> cell = is_safe ? safe_dig(node) : unavoidable_guess(problem_, node);
    tally[is_safe ? kSafeDig : kUnavoidableGuess] += cell.has_value();
    return cell;
  }

  // The least that any guess loses. A swap that was too rare to keep further up may be likely here,
  // and with a loss that no bound shows, every order of guesses is tried. So a state that is slow
  // starts again with patterns of its own.
  template <int Words>
  Losses guess(Worker& worker, const Node<Words>& state, Ask ask) {
    if (!can_find_patterns(problem_, state)) return try_guesses(worker, state, ask, kUnbounded);
    const Count patience = eager_ ? tuning::kEagerPatience : tuning::kPatience;
    const Losses losses = try_guesses(worker, state, ask, patience);
    if (losses.least > 0 || team_.stopped()) return losses;
    ++worker.tally[kPatternsRenewed];
    Node<Words> node = state.without_twins(worker, problem_);
    node.losses.narrow(losses);
    node.patterns =
        find_patterns(worker, node, eager_ ? tuning::kEagerDrafts : tuning::kDraftsOfItsOwn);
    in_own_frame(worker, node, [&](auto& renewed) {
      renewed.losses.narrow(
          try_guesses(worker, renewed, {std::min(ask.bound, losses.most), ask.grain}, kUnbounded));
    });
    return node.losses;
  }

  // It gives up once the guesses have taken `patience` work. Only then is `least` 0.
  template <int Words>
  Losses try_guesses(Worker& worker, const Node<Words>& state, Ask ask, Count patience) {
    // The counts live in the arena's present scope, which the state outlasts.
    Node<Words> node = state;
    node.count_twins(worker, problem_);
    if (node.losses.settles(ask.bound)) return node.losses;
    const Count grain = std::min(ask.grain * tuning::kGrainBelowGuess, kUnbounded);
    Losses best{node.losses.most, node.losses.most};
    const std::span guesses = rank_guesses(worker.arena, node, ask.bound, best.least);
    if (grain == 0) choose_first(worker, node, guesses);
    worker.tally[kGuessCutByFloor] += node.undecided.count() - guesses.size();
    Bits<Words> started;
    size_t next = 0, finished = 0;
    Count work = 0;
    const auto try_next = [&](Worker& self, int, std::mutex* mutex) {
      int cell;
      Count wanted;
      Bits<Words> earlier;
      bool is_patient;
      {
        const Guard guard(mutex);
        is_patient = work <= patience;
        cell = guesses[next++].cell;
        // A skim proves no more of the state than it has of any one guess.
        wanted = std::min(ask.bound, grain == 0 ? best.most : best.least);
        earlier = started;
        started.add(cell);
      }
      const uint64_t start = self.spent();
      // No guess can lose less than the state is already known to.
      Losses losses{std::max(node.floors[cell], node.losses.least)};
      if (losses.least < wanted && !team_.stopped()) {
        if (is_needless(self.tally, node, cell, earlier))
          losses.least = kUnbounded;
        else if (!is_patient)
          return;
        else
          losses.narrow(dig(self, node, cell, {wanted, grain},
                            earlier.any() || (grain == 0 && wanted < node.losses.most)));
      }
      const Guard guard(mutex);
      best = {std::min(best.least, losses.least), std::min(best.most, losses.most)};
      ++finished;
      work += self.spent() - start;
    };
    // The first guess is often the best, and what it loses is the bound for the rest.
    if (guesses.empty()) return best;
    try_next(worker, 0, nullptr);
    for_each(worker, node.layouts.count, static_cast<int>(guesses.size()) - 1, try_next);
    // A guess that was given up, or ran out of memory, has proven nothing.
    if (finished < guesses.size()) best.least = 0;
    return best;
  }

  // Asks each part that is large enough for all the losses still to be proven.
  template <int Words>
  void skim(Worker& worker, Parts<Words>& parts, Ask ask) {
    const Count size = parts.total.most - parts.total.least;
    for_each(worker, size, parts.count, [&](Worker& self, int index, std::mutex* mutex) {
      Node<Words>& part = *parts.open[index];
      if (part.layouts.count * (part.pending.any() ? 1 : tuning::kGuessSkimWeight) < ask.grain)
        return;
      const Losses before = part.losses;
      const Losses total = read(parts.total, mutex);
      if (total.settles(ask.bound)) return;
      improve(self, part, {before.least + ask.bound - total.least, ask.grain});
      const Guard guard(mutex);
      account(parts.total, before, part.losses);
    });
  }

  // Asks each part for its share, by size, of the losses still to be proven. Proving a little
  // about every part is far cheaper than proving a lot about one.
  template <int Words>
  void ask_for_shares(Worker& worker, Parts<Words>& parts, Count bound) {
    const auto weight = [](const Node<Words>& part) {
      return part.losses.most - part.losses.least;
    };
    Count unasked = 0, promised = 0;
    for (int index = 0; index < parts.count; ++index) unasked += weight(*parts.open[index]);
    const Count size = parts.total.most - parts.total.least;

    for_each(worker, size, parts.count, [&](Worker& self, int index, std::mutex* mutex) {
      Node<Words>& part = *parts.open[index];
      const Losses before = part.losses;
      if (before.exact()) return;
      Count share;
      {
        const Guard guard(mutex);
        const double fraction = static_cast<double>(weight(part)) / static_cast<double>(unasked);
        unasked -= weight(part);
        if (parts.total.least + promised >= bound) return;
        const auto needed = static_cast<double>(bound - parts.total.least - promised);
        const double portion = std::min(fraction * tuning::kSharePercent / 100, 1.0);
        share = parts.total.most < bound ? before.most - before.least
                                         : static_cast<Count>(needed * portion) + 1;
        promised += share;
      }
      improve(self, part, {before.least + share});
      const Guard guard(mutex);
      promised -= share;
      account(parts.total, before, part.losses);
    });
  }

  // Calls body(worker, index, mutex or null), on several threads if there are many layouts.
  template <class Body>
  void for_each(Worker& worker, Count layouts, int count, const Body& body) {
    if (layouts >= fewest_shared_ && count > 1) return share(worker, count, body);
    for (int index = 0; index < count; ++index) body(worker, index, nullptr);
  }

  template <class Body>
  DEMINE_NOINLINE void share(Worker& worker, int count, const Body& body) {
    std::mutex mutex;
    team_.share(worker, count, [&](Worker& self, int index) { body(self, index, &mutex); });
  }

  const Problem& problem_;
  TranspositionTable& table_;
  Team& team_;
  Reframer reframer_;
  Traffic traffic_;
  Count fewest_shared_;
  Count finest_grain_;
  bool eager_;
  std::vector<SmallSolver> small_;  // one for each worker
};

}  // namespace
}  // namespace demine::search
