// What a dig reveals, and the openings of a layout.
#pragma once

#include <span>
#include <vector>

#include "board/grid.hpp"

namespace demine {

// Opens `cell` in `position`, and all round every zero so reached: hidden cells, and those that
// show `flag`. Appends what it opened to `opened`. Does nothing if `cell` is a mine or is open.
void flood(const Grid& grid, std::span<const uint8_t> layout, Cell cell,
           std::span<uint8_t> position, std::vector<Cell>& opened, uint8_t flag = kHidden);

struct Openings {
  std::vector<Cell> zeros;  // the first zero of each opening
  int three_bv;             // the fewest digs that win: one per opening, one per cell in none
};

Openings find_openings(const Grid& grid, std::span<const uint8_t> layout);

}  // namespace demine
