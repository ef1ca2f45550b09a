// Follows a game as it opens up, and says what was certain at each moment. It sees only what the
// player saw, and reasons only when asked, and only about what has changed since.
#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "count/odds.hpp"
#include "deduce/solver.hpp"

namespace demine::judging {

enum class Certainty { kSafe, kMine, kNeither, kTooTangled };

struct Ruling {
  Certainty certainty;
  deduce::Rule rule;  // the easiest that is enough, if the cell is certain
};

struct Guess {
  double risk;  // exactly 1 only if that is proven
  double least_risk;
  double layouts;              // infinite if there are too many for a double
  std::vector<uint8_t> known;  // the position with every certainty, coded as in deduce::Knowledge
};

class Tracker {
 public:
  // Past `question_work` for one question, or `game_work` for all, only local rules are tried.
  Tracker(const Grid& grid, int total, uint64_t question_work, uint64_t game_work);

  // `code` is the number that has been shown, or kKnownMine for a mine that has gone off.
  void learn(Cell cell, uint8_t code);

  const Grid& grid() const { return grid_; }

  Ruling rule_on(Cell cell);

  // Digging all of these cells at once. Nothing if the position is too tangled.
  std::optional<Guess> weigh_guess(std::span<const Cell> cells);

 private:
  // A solver that is held to the rules up to `hardest`. Each keeps its own proofs, because a cell
  // that took a hard rule may come to need only an easy one.
  struct Level {
    deduce::Rule hardest;
    deduce::Solver solver;
    size_t learned = 0;
  };

  // Reasons until `cell` is decided or nothing more follows, and returns its code.
  uint8_t advance(Level& level, Cell cell);
  bool weigh_position();
  bool weigh(Position position, std::vector<double>& chances);
  template <class Task>
  bool within_limits(Task task);

  const Grid& grid_;
  int total_;
  uint64_t question_work_;
  uint64_t work_left_;
  std::vector<std::pair<Cell, uint8_t>> lessons_;
  std::vector<Level> levels_;

  Constraints constraints_;
  Odds odds_;
  std::optional<bool> is_weighed_;  // nothing until it is tried in this position
  std::vector<uint8_t> known_;
  std::vector<double> chances_;
  double layouts_ = 0;
};

}  // namespace demine::judging
