// Looks for one way to fill a position that is too open to count. Finding none proves nothing.
#pragma once

#include <optional>
#include <vector>

#include "board/budget.hpp"
#include "board/grid.hpp"
#include "board/random.hpp"

namespace demine::puzzle {

// The position with each hidden cell made a known mine or safe, so that every number, every law and
// the total hold. It goes on until the budget throws, unless it sees at once that there is no way.
std::optional<std::vector<uint8_t>> find_witness(const Grid& grid, Position position,
                                                 std::optional<int> total, Random& random,
                                                 Budget& budget);

}  // namespace demine::puzzle
