#include "board/three_bv.hpp"

#include "board/flood.hpp"

namespace demine {

ThreeBv find_three_bv(const Grid& grid, std::span<const uint8_t> layout) {
  ThreeBv found{std::vector(grid.size(), -1), {}};
  std::vector<uint8_t> position(grid.size(), kHidden);
  std::vector<Cell> reached;
  for (Cell first = 0; first < grid.size(); ++first) {
    if (!grid.opens(layout[first]) || position[first] != kHidden) continue;
    reached.clear();
    flood(grid, layout, first, position, reached);
    for (const Cell cell : reached)
      if (grid.opens(layout[cell])) found.part_of[cell] = found.openings();
    found.zeros.push_back(first);
  }

  const auto take_unit = [&](Cell cell) {
    if (layout[cell] == kMine || position[cell] != kHidden) return;
    position[cell] = layout[cell];
    found.part_of[cell] = found.openings() + found.units++;
    reached.push_back(cell);
  };
  for (Cell first = 0; first < grid.size(); ++first) {
    reached.clear();
    take_unit(first);
    found.islands += !reached.empty();
    for (size_t next = 0; next < reached.size(); ++next)
      for (const Cell beside : grid.neighbours(reached[next])) take_unit(beside);
  }
  return found;
}

}  // namespace demine
