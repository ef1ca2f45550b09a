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

// Where no number opens anything, a start that is safe with all its neighbours opens them instead.
bool gives_foothold(const Grid& grid, std::span<const uint8_t> layout, Cell start);

// The dig of a layout's start: a flood, with the foothold if it gives one.
void dig_start(const Grid& grid, std::span<const uint8_t> layout, Cell start,
               std::span<uint8_t> position, std::vector<Cell>& opened, uint8_t flag = kHidden);

}  // namespace demine
