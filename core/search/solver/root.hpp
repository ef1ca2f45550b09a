// The first move. Unlike the states below it, the root must tell a tie from a near miss, so no
// move is left out there, and it keeps each move's bounds where a progress report can read them.
#pragma once

#include "search/solver/first_node.hpp"
#include "search/solver/part_search.hpp"
#include "search/solver/solver.hpp"
#include "search/solver/strategy.hpp"

namespace demine::search {
namespace {

class Root {
 public:
  explicit Root(const Task& task)
      : task_(task),
        moves_(task.request.moves.size()),
        team_(task.options, task.table, task.problem.cells,
              [this] { return task_.options.poll && task_.options.poll(outcome()); }),
        solver_(task, team_) {}

  template <int Words>
  Outcome solve() {
    Worker& worker = team_.leader();
    Node<Words>& node = first_node<Words>(worker, task_.problem);
    take_floors(node);
    std::vector<uint16_t> guesses;
    PartSearch part(task_, solver_, team_);
    const bool is_part = task_.request.goal == Goal::kPart;
    team_.share(worker, 1, [&](Worker& self, int) {
      if ((is_part && part.look_up(node)) || node.layouts.count == 1) return;
      if (can_find_patterns(task_.problem, node) &&
          (node.layouts.count >= tuning::kFewestForTwins || task_.options.eager))
        node.patterns = find_patterns(
            self, node,
            std::min(node.layouts.count / tuning::kLayoutsPerDraft, tuning::kMostDrafts));
      solver_.in_own_frame(self, node, [&](auto& state) {
        state.find_floors(self, task_.problem);
        state.count_twins(self, task_.problem);
        if (is_part) return part.search(self, state);
        find_cells(state);
        if (task_.request.goal == Goal::kStrategy) return write_strategy(self, state, guesses);
        search(self, state);
      });
    });
    worker.report();
    Outcome result = outcome();
    result.guesses = std::move(guesses);
    result.part = part.outcome();
    return result;
  }

 private:
  struct Move {
    Losses losses;  // unless it is safe: then they are the position's
    int cell = 0;
    bool is_safe = false;
  };

  // Notes what counting alone proves, and which moves are risky.
  template <int Words>
  void take_floors(const Node<Words>& node) {
    const std::lock_guard lock(mutex_);
    layouts_ = node.layouts.count;
    position_ = node.losses;
    must_guess_ = !node.pending.any();
    for (size_t index = 0; index < moves_.size(); ++index) {
      const int cell = task_.problem.move_cells[index];
      Move& move = moves_[index];
      move.is_safe = cell == Problem::kAlwaysSafe || (cell >= 0 && !node.undecided.has(cell));
      if (cell == Problem::kAlwaysMine) {
        move.losses = {layouts_, layouts_};
      } else if (!move.is_safe) {
        move.losses = {node.floors[cell], layouts_ - 1};
        risky_.push_back(index);
      }
    }
  }

  template <int Words>
  void write_strategy(Worker& worker, Node<Words>& node, std::vector<uint16_t>& guesses) {
    StrategyWriter writer(task_.problem, solver_, guesses);
    // A strategy takes every safe dig before it guesses, which never loses more.
    if (risky_.empty() || node.pending.any()) return writer.play(worker, node);
    writer.dig(worker, node, moves_[risky_[0]].cell);
  }

  template <int Words>
  void search(Worker& worker, Node<Words>& node) {
    const Count wanted = task_.request.wins_wanted;
    const Count bound = layouts_ + 1 - std::min(wanted, layouts_ + 1);
    Count ignored = 0;
    for (const Guess& guess : rank_guesses(worker.arena, node, kUnbounded, ignored))
      for (const size_t index : risky_)
        if (moves_[index].cell == guess.cell) order_.push_back(&moves_[index]);
    is_one_state_ = risky_.empty() || node.pending.any();

    if (wanted <= 1) find_first_bounds(worker, node);
    const auto try_move = [&](Worker& self, int index) {
      settle(self, node, *order_[index], std::min(bound, bound_for(*order_[index])), index > 0);
    };
    if (is_one_state_) {
      solver_.improve(worker, node, {bound});
      note(position_, node.losses);
    } else {
      try_move(worker, 0);
    }
    team_.share(worker, static_cast<int>(order_.size()), try_move);
  }

  template <int Words>
  void settle(Worker& worker, const Node<Words>& node, Move& move, Count bound, bool is_doubtful) {
    if (!move.losses.settles(bound) && !team_.stopped())
      note(move.losses, solver_.dig(worker, node, move.cell, {bound}, is_doubtful));
  }

  // Greedy play is cheap, and gives a search that is cut short a strong strategy to report. A long
  // search also climbs towards it from below, with a ninth of the work.
  template <int Words>
  void find_first_bounds(Worker& worker, Node<Words>& node) {
    const bool eager = task_.options.eager;
    if (layouts_ < tuning::kFewestForGreedy && !eager) return;
    const bool in_passes = layouts_ >= tuning::kFewestForPasses || eager;
    int level = in_passes ? Traffic::level_for(layouts_ >> (eager ? 1 : tuning::kFirstPassBits))
                          : kWholeGame;
    while (!team_.stopped()) {
      const uint64_t start = team_.work();
      play_greedily(worker, node, level);
      const uint64_t work = team_.work() - start;
      if (layouts_ >= tuning::kFewestForRungs || eager) climb(worker, node, work / 8);
      if (level == kWholeGame) break;
      const auto [least, most] = best_losses();
      const bool is_near =
          100 * (layouts_ - most) >= tuning::kPercentForWholeGame * (layouts_ - least);
      level = is_near ? kWholeGame : std::min<int>(level + tuning::kBitsPerPass, kWholeGame);
    }
  }

  template <int Words>
  void play_greedily(Worker& worker, Node<Words>& node, uint8_t level) {
    const Arena::Scope scope(worker.arena);
    Node<Words> bare = node.without_twins(worker, task_.problem);
    if (!is_one_state_)
      return note(order_[0]->losses, solver_.dig_greedily(worker, bare, order_[0]->cell, level));
    solver_.play_greedily(worker, bare, level);
    node.losses.narrow(bare.losses);
    note(position_, node.losses);
  }

  // Raises the least that any move loses, a rung at a time, for this much work.
  template <int Words>
  void climb(Worker& worker, Node<Words>& node, uint64_t work) {
    team_.pause_after(work);
    for (Losses best = best_losses(); !best.exact() && !team_.stopped(); best = best_losses()) {
      const Count rung =
          best.least + 1 +
          std::min((best.most - best.least) / 2, layouts_ / tuning::kRungsInAllLayouts);
      if (is_one_state_) {
        solver_.improve(worker, node, {rung});
        note(position_, node.losses);
      } else {
        team_.share(worker, static_cast<int>(order_.size()), [&](Worker& self, int index) {
          settle(self, node, *order_[index], rung, true);
        });
      }
      if (task_.options.eager) break;
    }
    team_.resume();
  }

  template <int Words>
  void find_cells(const Node<Words>& node) {
    const Problem& problem = task_.problem;
    std::vector<int> cell_of(problem.cells);
    for (const int cell : node.undecided) cell_of[node.frame->sites[cell].index] = cell;
    for (const size_t index : risky_) {
      Move& move = moves_[index];
      move.cell = cell_of[problem.move_cells[index]];
      note(move.losses, {node.floors[move.cell]});
    }
    note(position_, node.losses);
  }

  Count bound_for(const Move& move) {
    const std::lock_guard lock(mutex_);
    if (task_.request.goal == Goal::kEveryMove) return move.losses.most;
    const Count best = best_losses().most;
    bool attained = false;
    for (const Move& other : moves_) attained |= other.is_safe || other.losses.most == best;
    const bool ties_matter = task_.request.goal == Goal::kAllBest || !attained;
    return std::min(best + ties_matter, move.losses.most);
  }

  void note(Losses& known, Losses found) {
    const std::lock_guard lock(mutex_);
    known.narrow(found);
  }

  Losses best_losses() const {
    Losses best = position_;
    Count least = risky_.empty() || !must_guess_ ? 0 : kMaxLayouts;
    for (const size_t index : risky_) {
      least = std::min(least, moves_[index].losses.least);
      best.most = std::min(best.most, moves_[index].losses.most);
    }
    best.least = std::max(best.least, least);
    return best;
  }

  Outcome outcome() {
    const std::lock_guard lock(mutex_);
    const auto wins = [&](Losses losses) {
      return Wins{layouts_ - std::min(losses.most, layouts_), layouts_ - losses.least};
    };
    const Losses best = best_losses();
    Outcome outcome{layouts_, wins(best), {}, team_.stop_reason(), team_.tally(), team_.work()};
    for (const Move& move : moves_)
      outcome.move_wins.push_back(wins(
          move.is_safe ? best : Losses{std::max(move.losses.least, best.least), move.losses.most}));
    return outcome;
  }

  const Task& task_;
  std::mutex mutex_;  // guards the losses below, while threads search
  Count layouts_ = 0;
  Losses position_;
  bool must_guess_ = false;
  std::vector<Move> moves_;
  std::vector<size_t> risky_;
  std::vector<Move*> order_;   // the risky moves, the likeliest to be best first
  bool is_one_state_ = false;  // the position is searched as a whole, and not move by move
  Team team_;
  Solver solver_;
};

template <int MostCells>
Outcome run(const Task& task) {
  Root root(task);
  if (task.problem.cells <= 64) return root.solve<1>();
  if constexpr (MostCells == kMostVectorCells)
    if (task.problem.cells <= 128) return root.solve<2>();
  return root.solve<MostCells / 64>();
}

}  // namespace
}  // namespace demine::search
