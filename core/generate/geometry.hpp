// What the shortcuts of the generator ask of a grid, since they do not read its neighbours.
#pragma once

#include <algorithm>
#include <array>

#include "board/grid.hpp"

namespace demine::generate {

// Whether a cell's neighbours are the rest of its 3x3 square. All cells have the same offsets.
inline bool has_square_neighbourhood(const Grid& grid) {
  const int width = grid.width();
  const std::array square{0, 1, 2, width, width + 2, 2 * width, 2 * width + 1, 2 * width + 2};
  return std::min(width, grid.height()) >= 3 && grid.most_neighbours() == 8 &&
         std::ranges::equal(grid.neighbours(width + 1), square);
}

// Of a grid with such a neighbourhood.
inline bool wraps(const Grid& grid) { return grid.neighbours(0).size() == 8; }

}  // namespace demine::generate
