// All that one number proves, and all that two prove together.
#pragma once

#include "deduce/knowledge.hpp"
#include "deduce/step.hpp"

namespace demine::deduce {

// Fills `step` and returns true if the number at `clue` decides its undecided neighbours.
// Throws Contradiction if it cannot be met.
inline bool find_single(const Knowledge& known, Cell clue, Step& step) {
  const CountSet needs = known.needs(clue);
  const int cells = known.undecided_around(clue);
  if (needs == 0) throw Contradiction();
  if (cells == 0 || (needs != 1 && needs != 1u << cells)) return false;
  step.begin(Rule::kSingle);
  step.clues.push_back(clue);
  auto& decided = needs == 1 ? step.safe : step.mines;
  for (const Cell cell : known.grid().neighbours(clue))
    if (known.is_undecided(cell)) decided.push_back(cell);
  return true;
}

// Pairs `clue` with each overlapping clue past the cell `after`, in order. Fills `step`, whose
// clues are `clue` and then its partner, for the first pair that decides a cell.
bool find_pair(const Knowledge& known, Cell clue, Cell after, Step& step);

}  // namespace demine::deduce
