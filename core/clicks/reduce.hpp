// Drops numbers that some best choice does without.
#pragma once

#include "board/budget.hpp"
#include "clicks/graph.hpp"

namespace demine::clicks {

// The numbers that remain, ascending. The least cost with them alone is the graph's own.
std::vector<int> useful_numbers(const Graph& graph, Budget& budget);

}  // namespace demine::clicks
