// Finds the ways in which mines can trade places without any safe cell seeing it.
//
// Two layouts are twins if every cell that is safe in both shows the same number. No strategy
// wins both: it plays them alike until it digs a cell that is a mine in one. A swap is a recipe
// for twins, such as this 50/50 in a corner, where a layout has its mine at `a` or at `b`:
//
//     a b *        `*` are the walls: the only cells whose sum the swap would change.
//     . . *
#pragma once

#include <span>
#include <vector>

#include "board/constraints.hpp"

namespace demine::search {

inline constexpr size_t kMostSwaps = 256;

struct Swap {
  std::vector<int> from;   // mines in one twin
  std::vector<int> to;     // mines in the other
  std::vector<int> walls;  // mines in both
  double chance;           // a rough share of the layouts that it makes pairs of
};

struct Swaps {
  std::vector<Swap> likeliest;  // first
  size_t drafts;                // the candidates that were kept and tried
};

// Not all the swaps, but the likely ones. A site is a cell whose number is or may come to be seen.
// `seen_by` lists those around each site, which need only be given where `mine_chance` is not zero.
// Short swaps are drafted first, so too few drafts miss the long chains along a side.
Swaps find_swaps(std::span<const ShortList> seen_by, std::span<const int> weights,
                 std::span<const double> mine_chance, double least_chance, size_t most_drafts);

}  // namespace demine::search
