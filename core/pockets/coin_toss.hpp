// A 50/50 that nothing can resolve, and that is therefore as well taken now as later.
#pragma once

#include <span>

#include "count/weighed_position.hpp"

namespace demine::pockets {

// The layouts must come in twins, which swap the mines of two sets of cells, and which no other
// cell and no law can tell apart. Every strategy then has to dig one set blind, at even odds. It
// can gain by waiting only if the other set would show something that this one does not.
//
// `dug` are undecided cells, and at least one. Throws LimitReached.
bool is_coin_toss(const WeighedPosition& weighed, std::span<const Cell> dug, Budget& budget);

}  // namespace demine::pockets
