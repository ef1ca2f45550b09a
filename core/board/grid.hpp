// A board's rules as tables. No kernel assumes a 3x3 square or a truthful number: it asks a Grid.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace demine {

// row * width + column
using Cell = int32_t;

inline constexpr int kMaxNeighbours = 8;

// A position is one byte per cell: the number shown, or one of the codes after the numbers.
using Position = std::span<const uint8_t>;
inline constexpr uint8_t kMaxShown = 9;
inline constexpr uint8_t kHidden = 10;
inline constexpr uint8_t kKnownMine = 11;  // given or proved
inline constexpr uint8_t kUnknown = 12;    // open, but its number is not given
inline constexpr uint8_t kMine = 13;       // only in layouts

// Bit n is set if n mines are possible.
using CountSet = uint16_t;

struct Offset {
  int rows;
  int columns;
};

class Grid {
 public:
  using Meanings = std::array<CountSet, kMaxShown + 1>;

  // Throws std::invalid_argument unless the offsets come in opposite pairs, at most kMaxNeighbours.
  Grid(int width, int height, std::span<const Offset> offsets, bool wrap, const Meanings& meanings);

  int width() const { return width_; }
  int height() const { return height_; }
  int size() const { return width_ * height_; }

  // Ascending and distinct. Being neighbours is mutual, and no cell is its own neighbour.
  std::span<const Cell> neighbours(Cell cell) const {
    return {neighbours_[cell].data(), degrees_[cell]};
  }

  // The true counts that a shown number can stand for.
  CountSet meaning(uint8_t shown) const { return meanings_[shown]; }

  // Whether every number stands for itself alone.
  bool is_truthful() const { return is_truthful_; }

  // Throws std::invalid_argument unless there is one valid code for each cell.
  void check(Position position) const;

 private:
  int width_;
  int height_;
  Meanings meanings_;
  bool is_truthful_ = true;
  std::vector<std::array<Cell, kMaxNeighbours>> neighbours_;
  std::vector<uint8_t> degrees_;
};

}  // namespace demine
