// Guesses that the exact search proves best.
#pragma once

#include <optional>

#include "bot/outlook.hpp"

namespace demine::bot {

struct Solved {
  Cell cell;
  double win_chance;
};

struct SearchLimits {
  double layouts = 0;
  uint64_t work = 0;
};

// Both need an outlook in which every hidden cell is undecided.
std::optional<Solved> solve_endgame(const Outlook& outlook, SearchLimits limits, Budget& budget);

// A pocket is a part of the board that no number outside it can see, and whose own numbers fix how
// many mines it holds. It is a game of its own, so its best dig is a best dig of the whole game.
std::optional<Cell> solve_pocket(const Outlook& outlook, SearchLimits limits, Budget& budget);

}  // namespace demine::bot
