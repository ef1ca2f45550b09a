#include "bot/guesser.hpp"

#include <algorithm>
#include <stdexcept>

#include "board/within.hpp"

namespace demine::bot {
namespace {

constexpr uint64_t kMostLookAheadWork = 20'000'000;
constexpr uint64_t kPromptWork = 2'000'000;

// Positions with so few cells shown recur from game to game, so they repay a far horizon. A yet
// further one would answer a corner 1 two cells along the edge, which play-outs find worse.
constexpr int kEarlyCells = 3;
constexpr Round kEarlyRounds[] = {{16, 0.08, 1}, {7, 0.04, 0.01875}, {3, 0.015, 0.00625}};

// Chances that differ by less than this share may be equal but for rounding.
constexpr double kTie = 1e-13;

// The first safe cell. Or of the safest, the one with the fewest closed neighbours, as it is
// likeliest to open up.
Cell safest_cell(const WeighedPosition& weighed) {
  const Position position = weighed.position();
  const auto is_closed = [&](Cell at) {
    return position[at] == kHidden || position[at] == kKnownMine;
  };
  const auto crowd = [&](Cell at) {
    return std::ranges::count_if(weighed.grid().neighbours(at), is_closed);
  };
  std::optional<Cell> safest;
  for (Cell cell = 0; cell < std::ssize(position); ++cell) {
    if (position[cell] != kHidden || weighed.setting().is_unseen(cell)) continue;
    const double risk = weighed.chance(cell), least = safest ? weighed.chance(*safest) : 1;
    if (risk == 0) return cell;
    if (risk == 1 || risk > least * (1 + kTie)) continue;
    if (!safest || risk * (1 + kTie) < least || crowd(cell) < crowd(*safest)) safest = cell;
  }
  if (!safest) throw std::invalid_argument("no hidden cell can be safe");
  return *safest;
}

}  // namespace

Effort fast_effort() { return {}; }

Effort strong_effort() {
  return {.search = {20'000, 800'000},
          .seeks_coin_tosses = true,
          .rounds = {{16, 0.08, 1}, {7, 0.04, 0.15}, {3, 0.015, 0.05}}};
}

Effort best_effort() {
  return {.search = {50'000, 2'500'000},
          .seeks_coin_tosses = true,
          .rounds = {{20, 0.09, 1}, {10, 0.045, 0.1}, {4, 0.02, 0.025}, {3, 0.008, 0.008}}};
}

Guess prompt_guess(const Setting& setting, Position position, Budget& budget) {
  Guess guess{};
  const auto by_best = [&](Budget& own) {
    guess = Guesser(setting, best_effort(), fitted_networks()).guess(position, own);
  };
  if (within(kPromptWork, budget, by_best)) return guess;
  return Guesser(setting, strong_effort(), fitted_networks()).guess(position, budget);
}

Guesser::Guesser(const Setting& setting, const Effort& effort, const Networks& networks)
    : effort_(effort),
      weighed_(setting),
      tosses_(setting),
      shortlist_(networks.shortlist),
      look_ahead_(setting, networks) {}

Guess Guesser::guess(Position position, Budget& budget) {
  weighed_.observe(position);
  const bool is_exact = weighed_.weigh_or_estimate(budget);

  const Cell safest = safest_cell(weighed_);
  if (weighed_.is_safe(safest)) return {safest, Reason::kSafe};
  // Where numbers lie, the mines do not say what a dig will show, so nothing can be looked at.
  if (!weighed_.grid().is_truthful() || !is_exact ||
      (weighed_.mark_proved_mines() && !weighed_.weigh_or_estimate(budget)))
    return {safest, Reason::kSafest};
  return guess_among_undecided(budget);
}

Guess Guesser::guess_among_undecided(Budget& budget) {
  if (const auto solved = pockets::solve_endgame(weighed_, effort_.search, budget))
    return {solved->cell, Reason::kEndgame, solved->win_chance()};
  if (effort_.search.layouts > 0)
    if (const auto cell = pockets::solve_pocket(weighed_, effort_.search, budget))
      return {*cell, Reason::kPocket};

  if (effort_.seeks_coin_tosses) {
    if (!within(kMostLookAheadWork, budget, [&](Budget& own) { tosses_.find(weighed_, own); }))
      tosses_.forget();
    if (const auto cell = tosses_.unavoidable()) return {*cell, Reason::kCoinToss};
  }
  return {look_ahead(budget), Reason::kLookAhead};
}

// A round that runs out of work leaves the choice to the round before it.
Cell Guesser::look_ahead(Budget& budget) {
  std::span<Candidate> running = shortlist_.pick(weighed_, tosses_);
  Cell best = running[0].cell;
  look_ahead_.start(weighed_, tosses_);
  const int shown = weighed_.grid().size() - weighed_.constraints().hidden_count();
  std::span<const Round> rounds = effort_.rounds;
  if (shown <= kEarlyCells && !rounds.empty()) rounds = kEarlyRounds;
  within(kMostLookAheadWork, budget, [&](Budget& own) {
    for (const Round& round : rounds) {
      running = leaders(running, round.most, round.margin);
      if (running.size() < 2) return;
      for (Candidate& one : running)
        one.score = look_ahead_.win_chance(one.cell, round.horizon, own);
      sort_by_score(running);
      best = running[0].cell;
    }
  });
  return best;
}

}  // namespace demine::bot
