// What lies around one hidden cell, and so what its number might tell.
#pragma once

#include <algorithm>
#include <vector>

#include "count/weighed_position.hpp"

namespace demine::bot {

// A clue is covered if all its other undecided cells are neighbours of the cell. What it holds is
// known already, so the cell's number speaks only of the remaining, loose, neighbours.
struct Surroundings {
  int undecided = 0;
  int interior = 0;
  int loose = 0;
  int covered_clues = 0;
  int nearly_covered_clues = 0;  // but for one cell
  int touched_clues = 0;

  // Rough chances, taking the cells as independent.
  float loose_all_safe = 1;
  float loose_all_mines = 1;
  float all_safe = 1;
  float frontier_variance = 0;
  float highest_chance = 0;

  bool may_tell() const { return loose > 0; }
  float chance_to_decide() const { return may_tell() ? loose_all_safe + loose_all_mines : 0; }
};

// Whether so few cells around one make it like a corner: 3 on squares, and no more than half.
inline bool is_like_corner(const Grid& grid, std::ptrdiff_t around) {
  return around <= std::max(3, grid.most_neighbours() / 2 - 1);
}

class Surveyor {
 public:
  void start(const WeighedPosition& weighed);
  Surroundings around(Cell cell);

  int undecided_cells(int32_t clue) const { return undecided_[clue]; }

 private:
  const WeighedPosition* weighed_ = nullptr;
  std::vector<int> undecided_;    // of each clue
  std::vector<int> beside_;       // of those, the ones at or beside the cell; zero between calls
  std::vector<int32_t> touched_;  // room for every clue
};

}  // namespace demine::bot
