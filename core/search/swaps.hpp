// Finds the ways in which mines can trade places without any safe cell seeing it.
//
// Two layouts are twins if every cell that is safe in both shows the same number. No strategy
// wins both: it plays them alike until it digs a cell that is a mine in one. A swap is a recipe
// for twins, such as this 50/50 in a corner, where a layout has its mine at `a` or at `b`:
//
//     a b *        `*` are the walls: the only cells whose count the swap would change.
//     . . *
#pragma once

#include <span>
#include <vector>

#include "grid/constraints.hpp"

namespace demine::search {

struct Swap {
  std::vector<int> from;   // mines in one twin
  std::vector<int> to;     // mines in the other
  std::vector<int> walls;  // mines in both
  double chance;           // a rough share of the layouts that it makes pairs of
};

// Not all the swaps, but the likely ones, likeliest first. A site is a cell whose number is or may
// come to be seen. `seen_by` lists those around each site, which need only be given where
// `mine_chance` is not zero.
std::vector<Swap> find_swaps(std::span<const ShortList> seen_by,
                             std::span<const double> mine_chance, double least_chance);

}  // namespace demine::search
