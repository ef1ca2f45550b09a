// The fewest clicks that clear a layout, or bounds on them where the sweep is too wide.
#pragma once

#include "board/budget.hpp"
#include "clicks/graph.hpp"

namespace demine::clicks {

struct Fewest {
  std::vector<Cell> chords;
  int at_most;  // the cost of those chords
  int at_least;
};

// `exact_work` limits the search of the whole board. The bounds take work in proportion to its
// size.
Fewest fewest_clicks(const Grid& grid, std::span<const uint8_t> layout, uint64_t exact_work,
                     Budget& budget);

}  // namespace demine::clicks
