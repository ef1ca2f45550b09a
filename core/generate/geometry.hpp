// What the shortcuts of the generator ask of a grid, since they do not read its neighbours.
#pragma once

#include "board/grid.hpp"

namespace demine::generate {

enum class Geometry { kOther, kSquares, kWrappedSquares };

// Squares only if no side is under 3, each cell's neighbours are the rest of its 3x3 square, every
// mine weighs 1 and there is no law. What the numbers mean does not matter.
Geometry geometry_of(const Grid& grid);

}  // namespace demine::generate
