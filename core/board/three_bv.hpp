// A layout's 3BV, the fewest digs that win it: one for each opening, and one for each unit, which
// is a number on no opening's border.
#pragma once

#include <span>
#include <vector>

#include "board/grid.hpp"

namespace demine {

struct ThreeBv {
  // For each cell, the dig that is counted for it: the openings' first, then the units'. Mines and
  // the borders of openings have -1.
  std::vector<int> part_of;
  std::vector<Cell> zeros;  // the first zero of each opening
  int units = 0;
  int islands = 0;  // connected sets of units

  int openings() const { return static_cast<int>(zeros.size()); }
  int total() const { return openings() + units; }
  int opening_of(Cell cell) const { return is_unit(cell) ? -1 : part_of[cell]; }
  bool is_unit(Cell cell) const { return part_of[cell] >= openings(); }
};

ThreeBv find_three_bv(const Grid& grid, std::span<const uint8_t> layout);

}  // namespace demine
