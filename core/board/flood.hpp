// What a dig reveals.
#pragma once

#include <span>
#include <vector>

#include "board/grid.hpp"

namespace demine {

// Opens `cell` in `position`, and all round every cell so reached that opens: hidden cells, and
// those that show `flag`. Appends what it opened to `opened`. Does nothing if `cell` is a mine or
// is open.
void flood(const Grid& grid, std::span<const uint8_t> layout, Cell cell,
           std::span<uint8_t> position, std::vector<Cell>& opened, uint8_t flag = kHidden);

// The dig of a layout's start. Where no number opens anything, it gives a foothold instead: if the
// start's neighbours are all safe, it opens them too.
void dig_start(const Grid& grid, std::span<const uint8_t> layout, Cell start,
               std::span<uint8_t> position, std::vector<Cell>& opened, uint8_t flag = kHidden);

}  // namespace demine
