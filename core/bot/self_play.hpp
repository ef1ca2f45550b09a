// Examples for fitting the networks, from games that the bot plays with them.
#pragma once

#include <vector>

#include "bot/player.hpp"

namespace demine::bot {

struct Lessons {
  // Rows of a Summary, then the worth of the position at which the certain moves from it ran out.
  std::vector<float> evaluator;

  // Rows of a position's number, a candidate's Traits, its bare score and its looked-ahead score.
  std::vector<float> shortlist;
};

// Each guess gives examples of `candidates` cells.
Lessons self_play(const Match& match, const Networks& networks, size_t candidates, uint64_t seed,
                  uint64_t games, Budget& budget);

}  // namespace demine::bot
