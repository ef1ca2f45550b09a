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

}  // namespace demine
