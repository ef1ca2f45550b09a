// The local rules where cells weigh differently, so that a sum may settle only some of its cells.
#pragma once

#include "deduce/knowledge.hpp"
#include "deduce/step.hpp"

namespace demine::deduce {

// Each fills `step` with all that its sums prove, and returns whether that is anything.
// They throw Contradiction.
bool weigh_single(const Knowledge& known, Sum clue, Step& step);
bool weigh_pair(const Knowledge& known, Sum first, Sum second, Step& step);

// How many mines the clue allows among its undecided cells, and how many those cells are.
struct MineCounts {
  CountSet counts;
  int cells;
};
MineCounts weigh_mines(const Knowledge& known, Sum clue);

}  // namespace demine::deduce
