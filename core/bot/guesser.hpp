// Chooses where to dig when nothing is safe. The choice depends on the position alone.
#pragma once

#include <vector>

#include "bot/look_ahead.hpp"
#include "pockets/subgame.hpp"

namespace demine::bot {

// One look at the guesses that are still in the running.
struct Round {
  size_t most;    // guesses
  double margin;  // how far, as a share, one may be behind the best so far
  double horizon;
};

// How hard the bot thinks. All limits are counts, never times.
struct Effort {
  pockets::SearchLimits search;
  bool seeks_coin_tosses = false;
  std::vector<Round> rounds;  // with none, the shortlist's first is dug
};

Effort fast_effort();
Effort strong_effort();
Effort best_effort();

enum class Level { kFast, kStrong, kBest };

inline Effort effort_for(Level level) {
  if (level == Level::kFast) return fast_effort();
  return level == Level::kStrong ? strong_effort() : best_effort();
}

enum class Reason { kSafe, kEndgame, kPocket, kCoinToss, kLookAhead, kSafest };

struct Guess {
  Cell cell;
  Reason reason;
  double win_chance = 0;  // exact for kEndgame, and unknown otherwise
};

class Guesser {
 public:
  Guesser(const Setting& setting, const Effort& effort, const Networks& networks);

  // Throws std::invalid_argument unless some hidden cell can be safe.
  Guess guess(Position position, Budget& budget);

 private:
  Guess guess_among_undecided(Budget& budget);
  Cell look_ahead(Budget& budget);

  const Effort effort_;
  WeighedPosition weighed_;
  CoinTosses tosses_;
  Shortlist shortlist_;
  LookAhead look_ahead_;
};

// For someone who is waiting: the best level's guess if it takes little work, else the strong
// one's.
Guess prompt_guess(const Setting& setting, Position position, Budget& budget);

}  // namespace demine::bot
