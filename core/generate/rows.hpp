// Sets of cells on a small grid, with a machine word for each row.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace demine::generate {

using Row = uint64_t;
inline constexpr int kRowBits = 64;

// row * kRowBits + bit. The board lies within a margin, so that every cell has eight neighbours.
using Spot = unsigned;

// The 3x3 cells around a spot, with a row in each byte.
using Square = uint32_t;

constexpr Row widened(Row row) { return row | row << 1 | row >> 1; }

constexpr Spot first_spot(Square square, Spot centre) {
  const int bit = std::countr_zero(square);
  return centre + (bit / 8 - 1) * kRowBits + bit % 8 - 1;
}

struct Rows : std::array<Row, kRowBits> {
  bool has(Spot spot) const { return ((*this)[spot / kRowBits] >> spot % kRowBits & 1) != 0; }
  void add(Spot spot) { (*this)[spot / kRowBits] |= Row{1} << spot % kRowBits; }
  void remove(Spot spot) { (*this)[spot / kRowBits] &= ~(Row{1} << spot % kRowBits); }

  Square around(Spot spot) const {
    const Row* const row = &(*this)[spot / kRowBits];
    const unsigned left = spot % kRowBits - 1;
    return static_cast<Square>((row[-1] >> left & 7) | (row[0] >> left & 7) << 8 |
                               (row[1] >> left & 7) << 16);
  }

  void add_around(Spot spot, Square square) {
    for (int row = 0; row < 3; ++row)
      (*this)[spot / kRowBits - 1 + row] |= Row{square >> 8 * row & 7} << (spot % kRowBits - 1);
  }
};

}  // namespace demine::generate
