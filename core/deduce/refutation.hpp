// The easiest way to follow a hard step: suppose the opposite of one cell, and go on by the easy
// rules until a number, a law or the total fails.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "board/budget.hpp"
#include "deduce/knowledge.hpp"
#include "deduce/step.hpp"

namespace demine::deduce {

struct Refutation {
  Cell target;
  bool is_mine;
  std::vector<Sum> clues;  // those that the conflict rests on
  int reading;             // how many times one of them is read
};

// The shortest refutation for any cell that an enumeration decides, if there is one.
// Those of `wanted` cells are preferred. It looks no further once `enough` has been spent.
std::optional<Refutation> easiest_refutation(const Knowledge& known, const Step& whole,
                                             std::span<const Cell> wanted, uint64_t enough,
                                             Budget& budget);

}  // namespace demine::deduce
