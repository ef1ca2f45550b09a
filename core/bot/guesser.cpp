#include "bot/guesser.hpp"

#include <algorithm>
#include <stdexcept>

namespace demine::bot {
namespace {

constexpr uint64_t kMostLookAheadWork = 20'000'000;

}  // namespace

Effort fast_effort() { return {}; }

Effort strong_effort() {
  return {.search = {2000, 5'000'000},
          .seeks_coin_tosses = true,
          .rounds = {{10, 0.05, {}}, {4, 0.015, {2, 0.03}}, {3, 0.005, {4, 0.02}}}};
}

Guesser::Guesser(const Setting& setting, const Effort& effort, const Networks& networks)
    : effort_(effort),
      outlook_(setting),
      tosses_(setting),
      shortlist_(networks.shortlist),
      look_ahead_(setting, networks) {}

Guess Guesser::guess(Position position, Budget& budget) {
  outlook_.observe(position);
  const bool is_exact = outlook_.weigh_somehow(budget);

  Candidate safest{0, 0};
  for (Cell cell = 0; cell < std::ssize(position); ++cell) {
    if (outlook_.setting().is_unseen(cell)) continue;
    if (outlook_.is_safe(cell)) return {cell, Reason::kSafe};
    if (position[cell] == kHidden && 1 - outlook_.chance(cell) > safest.score)
      safest = {cell, 1 - outlook_.chance(cell)};
  }
  if (safest.score == 0) throw std::invalid_argument("no hidden cell can be safe");
  if (!is_exact || (outlook_.flag_mines() && !outlook_.weigh_somehow(budget)))
    return {safest.cell, Reason::kSafest};
  return guess_among_undecided(budget);
}

Guess Guesser::guess_among_undecided(Budget& budget) {
  if (const auto solved = solve_endgame(outlook_, effort_.search, budget))
    return {solved->cell, Reason::kEndgame, solved->win_chance};
  if (effort_.search.layouts > 0)
    if (const auto cell = solve_pocket(outlook_, effort_.search, budget))
      return {*cell, Reason::kPocket};

  if (effort_.seeks_coin_tosses) {
    if (!within(kMostLookAheadWork, budget, [&](Budget& own) { tosses_.find(outlook_, own); }))
      tosses_.forget();
    if (const auto cell = tosses_.unavoidable()) return {*cell, Reason::kCoinToss};
  }
  return {look_ahead(budget), Reason::kLookAhead};
}

// A round that runs out of work leaves the choice to the round before it.
Cell Guesser::look_ahead(Budget& budget) {
  std::span<Candidate> running = shortlist_.pick(outlook_, tosses_);
  Cell best = running[0].cell;
  within(kMostLookAheadWork, budget, [&](Budget& own) {
    for (const Round& round : effort_.rounds) {
      running = leaders(running, round.most, round.margin);
      if (running.size() < 2) return;
      const double keep = &round == &effort_.rounds[0] ? 0 : effort_.keep;
      for (Candidate& one : running)
        one.score =
            keep * one.score + (1 - keep) * look_ahead_.win_chance(outlook_, one.cell,
                                                                   tosses_.spared_after(one.cell),
                                                                   round.depth, own);
      sort_by_score(running);
      best = running[0].cell;
    }
  });
  return best;
}

}  // namespace demine::bot
