// Bends the sweep's front along the gaps in the board, so that fewer things are in play at once.
#pragma once

#include "board/budget.hpp"
#include "clicks/graph.hpp"

namespace demine::clicks {

// The numbers in an order near their own. Any order gives the same cost, but not in the same time.
std::vector<int> narrow_order(const Graph& graph, Budget& budget);

}  // namespace demine::clicks
