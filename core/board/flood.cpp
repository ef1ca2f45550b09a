#include "board/flood.hpp"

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
    if (layout[opened[next]] == 0)
      for (const Cell neighbour : grid.neighbours(opened[next])) open(neighbour);
}

Openings find_openings(const Grid& grid, std::span<const uint8_t> layout) {
  Openings openings{};
  std::vector<uint8_t> position(grid.size(), kHidden);
  std::vector<Cell> opened;
  for (Cell cell = 0; cell < grid.size(); ++cell) {
    if (layout[cell] != 0 || position[cell] != kHidden) continue;
    openings.zeros.push_back(cell);
    flood(grid, layout, cell, position, opened);
  }
  openings.three_bv = static_cast<int>(openings.zeros.size());
  for (Cell cell = 0; cell < grid.size(); ++cell)
    openings.three_bv += position[cell] == kHidden && layout[cell] != kMine;
  return openings;
}

}  // namespace demine
