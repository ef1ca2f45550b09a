// The chance that a cell opens: that it and all its neighbours are safe, if a 0 opens at all.
#pragma once

#include <vector>

#include "count/path_weights.hpp"

namespace demine::opening {

// Players' tables take the cells that touch no number to be independent of all others.
enum class Interior { kExact, kIndependent };

// A chance for each cell of the position, and 0 unless it is hidden.
// With Interior::kExact, a chance is exactly 0 or 1 only if that is proven. Throws LimitReached.
std::vector<double> opening_chances(const Grid& grid, Position position, const PathWeights& paths,
                                    Interior interior, Budget& budget);

}  // namespace demine::opening
