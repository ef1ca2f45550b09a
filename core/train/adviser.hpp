// The exact odds and the bot's move at every turn of one game. It sees only the position.
// What it has proved stays out of later counts, which are then over the undecided cells alone.
#pragma once

#include <span>
#include <vector>

#include "bot/player.hpp"
#include "count/odds.hpp"

namespace demine::train {

// The bot of one board and level, which the advisers of a thread share.
class Bot {
 public:
  Bot(const Grid& grid, int mines, bot::Level level, bot::Memory& memory);
  Bot(const Bot&) = delete;

 private:
  friend class Adviser;

  Setting setting_;
  bot::Guesser guesser_;
  bot::Memory& memory_;
  Constraints constraints_;
  Odds odds_;
};

class Adviser {
 public:
  explicit Adviser(Bot& bot);

  // Back to the untouched board.
  void forget();

  // Catches up with a game whose open cells are `opened`, oldest first.
  void observe(Position position, std::span<const Cell> opened);

  // Brings the chances up to date. False if that would take more work than `limit`.
  bool weigh(uint64_t limit, Budget& budget);

  std::span<const double> chances() const { return chances_; }

  // The first hidden cell that a weighing has proved safe.
  std::optional<Cell> safe_cell() const;

  // After a weighing of an unfinished game: a safe cell, or else the bot's guess.
  Cell move(Budget& budget);

 private:
  void keep_proofs();

  Bot& bot_;
  std::vector<uint8_t>
      known_;  // kKnownMine is a proven mine, and kUnknown a hidden cell proved safe
  std::vector<Cell> numbers_;  // at least those beside an undecided cell
  std::vector<double> chances_;
  size_t observed_ = 0;
  bool is_stale_ = true;
};

}  // namespace demine::train
