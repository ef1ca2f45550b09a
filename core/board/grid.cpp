#include "board/grid.hpp"

#include <algorithm>
#include <stdexcept>

namespace demine {
namespace {

constexpr int64_t kMaxCells = 1 << 22;

bool come_in_opposite_pairs(std::span<const Offset> offsets) {
  return std::all_of(offsets.begin(), offsets.end(), [&](Offset one) {
    return std::any_of(offsets.begin(), offsets.end(), [&](Offset other) {
      return other.rows == -one.rows && other.columns == -one.columns;
    });
  });
}

int wrapped(int index, int length) { return (index % length + length) % length; }

}  // namespace

Grid::Grid(int width, int height, std::span<const Offset> offsets, bool wrap,
           const Meanings& meanings)
    : width_(width), height_(height), meanings_(meanings) {
  if (width < 1 || height < 1 || int64_t{width} * height > kMaxCells)
    throw std::invalid_argument("the grid's size is out of range");
  if (offsets.size() > kMaxNeighbours || !come_in_opposite_pairs(offsets))
    throw std::invalid_argument("the offsets do not describe a neighbourhood");

  for (uint8_t shown = 0; shown <= kMaxNeighbours; ++shown)
    is_truthful_ &= meanings[shown] == 1 << shown;

  neighbours_.resize(size());
  degrees_.resize(size());
  for (Cell cell = 0; cell < size(); ++cell) {
    auto& around = neighbours_[cell];
    uint8_t& degree = degrees_[cell];
    for (const Offset offset : offsets) {
      int row = cell / width + offset.rows;
      int column = cell % width + offset.columns;
      if (wrap) {
        row = wrapped(row, height);
        column = wrapped(column, width);
      }
      if (row < 0 || row >= height || column < 0 || column >= width) continue;
      const Cell other = row * width + column;
      const auto end = around.begin() + degree;
      const auto place = std::lower_bound(around.begin(), end, other);
      if (other == cell || (place != end && *place == other)) continue;
      std::copy_backward(place, end, end + 1);
      *place = other;
      ++degree;
    }
  }
}

void Grid::check(Position position) const {
  if (position.size() != static_cast<size_t>(size()))
    throw std::invalid_argument("the position does not fit the grid");
  uint8_t largest = 0;
  for (const uint8_t code : position) largest = std::max(largest, code);
  if (largest > kUnknown) throw std::invalid_argument("the position holds an unknown code");
}

}  // namespace demine
