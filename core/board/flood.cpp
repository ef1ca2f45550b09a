#include "board/flood.hpp"

#include <algorithm>

namespace demine {

void flood(const Grid& grid, std::span<const uint8_t> layout, Cell cell,
           std::span<uint8_t> position, std::vector<Cell>& opened, uint8_t flag) {
  const auto open = [&](Cell at) {
    if ((position[at] != kHidden && position[at] != flag) || layout[at] == kMine) return;
    position[at] = layout[at];
    opened.push_back(at);
  };
  size_t next = opened.size();
  for (open(cell); next < opened.size(); ++next)
    if (grid.opens(layout[opened[next]]))
      for (const Cell neighbour : grid.neighbours(opened[next])) open(neighbour);
}

bool gives_foothold(const Grid& grid, std::span<const uint8_t> layout, Cell start) {
  const auto is_mine = [&](Cell cell) { return layout[cell] == kMine; };
  return !grid.opens(0) && !is_mine(start) && std::ranges::none_of(grid.neighbours(start), is_mine);
}

void dig_start(const Grid& grid, std::span<const uint8_t> layout, Cell start,
               std::span<uint8_t> position, std::vector<Cell>& opened, uint8_t flag) {
  flood(grid, layout, start, position, opened, flag);
  if (!gives_foothold(grid, layout, start)) return;
  for (const Cell cell : grid.neighbours(start)) flood(grid, layout, cell, position, opened, flag);
}

}  // namespace demine
