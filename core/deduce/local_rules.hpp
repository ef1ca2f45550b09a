// All that one number proves, and all that two prove together. A law is read as a number is.
#pragma once

#include "deduce/knowledge.hpp"
#include "deduce/step.hpp"
#include "deduce/weighted.hpp"

namespace demine::deduce {

// Fills `step` and returns true if `clue` decides any of its undecided cells.
// Throws Contradiction if it cannot be met.
inline bool find_single(const Knowledge& known, Sum clue, Step& step) {
  const CountSet needs = known.needs(clue);
  const int cells = known.undecided_around(clue);
  if (needs == 0) throw Contradiction();
  if (cells == 0) return false;
  if (known.grid().is_weighted()) return weigh_single(known, clue, step);
  if (needs != 1 && needs != 1u << cells) return false;
  step.begin(Rule::kSingle);
  step.clues.push_back(clue);
  auto& decided = needs == 1 ? step.safe : step.mines;
  for (const Cell cell : known.grid().cells_of(clue))
    if (known.is_undecided(cell)) decided.push_back(cell);
  return true;
}

// Pairs `clue` with each overlapping clue past `after`, in order. Fills `step`, whose
// clues are `clue` and then its partner, for the first pair that decides a cell.
// Throws Contradiction, with the two that conflict in `step`. `scratch` is overwritten.
bool find_pair(const Knowledge& known, Sum clue, Sum after, std::vector<Sum>& scratch, Step& step);

}  // namespace demine::deduce
