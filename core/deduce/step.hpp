// One deduction, as data.
#pragma once

#include <stdexcept>
#include <vector>

#include "board/grid.hpp"

namespace demine::deduce {

// Easiest first.
enum class Rule { kSingle, kPair, kMineCount, kEnumeration, kEnumerationWithTotal };

constexpr bool uses_total(Rule rule) {
  return rule == Rule::kMineCount || rule == Rule::kEnumerationWithTotal;
}

// `safe` and `mines` follow from the numbers and laws in `clues` and from what was known before.
struct Step {
  Rule rule = Rule::kSingle;
  std::vector<Sum> clues;
  std::vector<Cell> safe;
  std::vector<Cell> mines;
  // Only where find_argument has found one: 1 or -1 for each clue, and the same or 0 for the total.
  std::vector<int> signs;
  int total_sign = 0;

  // Keeps the vectors' memory, so that a caller who reuses one Step allocates nothing.
  void begin(Rule by) {
    rule = by;
    clues.clear();
    safe.clear();
    mines.clear();
  }

  bool decides_something() const { return !safe.empty() || !mines.empty(); }
};

// No layout fits the position.
class Contradiction : public std::runtime_error {
 public:
  Contradiction() : std::runtime_error("no layout fits the position") {}
};

}  // namespace demine::deduce
