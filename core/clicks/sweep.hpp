// The best choice, by deciding on the numbers in their order.
//
// A state is all that the later numbers can notice of the earlier ones: the mines in play that are
// flagged, the units in play that are covered, and the ports of each chain. A chain's dig is paid
// when it begins, and refunded when it joins another. A state is dropped if another is so much
// cheaper that it could buy all that this one has.
#pragma once

#include "board/budget.hpp"
#include "clicks/graph.hpp"

namespace demine::clicks {

// Throws LimitReached.
Choice best_choice(const Graph& graph, Budget& budget);

}  // namespace demine::clicks
