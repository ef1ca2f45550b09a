// Why an enumeration holds, in a form that a player can check: add some numbers, subtract others,
// and what is left can be met in one way only.
#pragma once

#include <bit>

#include "board/budget.hpp"
#include "deduce/knowledge.hpp"
#include "deduce/step.hpp"

namespace demine::deduce {

// Looks for a sum and difference of the step's clues, and of the total if it uses that, in which
// the added ones need so many more mines than the subtracted ones allow that every cell they count
// more often is a mine, and every cell they count less often is safe. Failing that, it looks for
// a sum with a little to spare, which decides only the cells that count for more than that.
//
// If there is one, it cuts the step down to those clues and cells, fills in its signs, and returns
// true. Sums that decide a `wanted` cell are preferred, and then the short ones.
bool find_argument(const Knowledge& known, std::span<const Cell> wanted, Budget& budget,
                   Step& step);

}  // namespace demine::deduce
