// The mine total as a player uses it. If numbers that share no cell need all the mines left, every
// other cell is safe. If they need all the safe cells left, every other cell is a mine.
#pragma once

#include <span>

#include "board/budget.hpp"
#include "deduce/groups.hpp"
#include "deduce/step.hpp"

namespace demine::deduce {

// `frontier` is every clue. Needs the total. `scratch` is overwritten.
bool find_mine_count(const Knowledge& known, std::span<const Sum> frontier, CellSet& scratch,
                     Budget& budget, Step& step);

// False if the total can add nothing: however the mines lie beside the numbers, some mines and
// some safe cells are left over for the rest of the board. `scratch` is overwritten.
bool total_may_matter(const Knowledge& known, std::span<const Sum> frontier, CellSet& scratch);

}  // namespace demine::deduce
