#include "bot/guesser.hpp"

#include <algorithm>
#include <stdexcept>

namespace demine::bot {
namespace {

constexpr uint64_t kMostLookAheadWork = 20'000'000;

}  // namespace

Effort fast_effort() { return {}; }

Effort strong_effort() {
  Effort effort;
  effort.search = {1000, 5'000'000};
  effort.seeks_coin_tosses = true;
  effort.candidates = 8;
  return effort;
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
  return {look_ahead(shortlist_.pick(outlook_, tosses_, effort_.candidates), budget),
          Reason::kLookAhead};
}

// A round that runs out of work leaves the choice to the round before it.
Cell Guesser::look_ahead(std::span<Candidate> candidates, Budget& budget) {
  Cell best = candidates[0].cell;
  const auto score = [&](LookAhead::Depth depth, double weight, Budget& own) {
    if (candidates.size() < 2) return;
    for (Candidate& one : candidates) {
      const double spared = tosses_.spared_after(one.cell);
      one.score = (1 - weight) * one.score +
                  weight * look_ahead_.win_chance(outlook_, one.cell, spared, depth, own) *
                      (1 + effort_.toss_power * (spared / tosses_.spared() - 1));
    }
    sort_by_score(candidates);
    best = candidates[0].cell;
  };
  within(kMostLookAheadWork, budget, [&](Budget& own) {
    score({}, 1, own);
    candidates = candidates.first(std::min(candidates.size(), effort_.finalists));
    while (!candidates.empty() &&
           candidates.back().score < (1 - effort_.margin) * candidates[0].score)
      candidates = candidates.first(candidates.size() - 1);
    score(effort_.depth, effort_.deep_weight, own);
  });
  return best;
}

}  // namespace demine::bot
