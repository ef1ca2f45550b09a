#include "generate/geometry.hpp"

#include <algorithm>
#include <array>

namespace demine::generate {

Geometry geometry_of(const Grid& grid) {
  const int width = grid.width(), height = grid.height();
  if (grid.is_weighted() || grid.has_laws() || std::min(width, height) < 3) return Geometry::kOther;
  const std::array steps{-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1};
  const bool wraps = grid.neighbours(0).size() == steps.size();
  const auto is_near = [&](int apart, int side) {
    return std::abs(apart) <= 1 || (wraps && std::abs(apart) == side - 1);
  };
  const auto extent = [&](int at, int side) { return wraps ? 3 : 1 + (at > 0) + (at < side - 1); };
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column) {
      const Cell cell = row * width + column;
      const auto around = grid.neighbours(cell);
      if (std::ssize(around) != extent(row, height) * extent(column, width) - 1)
        return Geometry::kOther;
      // Most cells pass without a division, which matters as this is asked for each board.
      int strays = around.size() != steps.size();
      if (strays == 0)
        for (size_t at = 0; at < steps.size(); ++at) strays |= around[at] - cell - steps[at];
      const bool is_inside = 0 < column && column < width - 1;
      if (strays == 0 && is_inside) continue;
      for (const Cell other : around)
        if (!is_near(other / width - row, height) || !is_near(other % width - column, width))
          return Geometry::kOther;
    }
  }
  return wraps ? Geometry::kWrappedSquares : Geometry::kSquares;
}

}  // namespace demine::generate
