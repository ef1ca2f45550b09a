#include "generate/sieve.hpp"

namespace demine::generate {
namespace {

// The 64 bits from `first` on.
uint64_t word_at(const std::vector<uint64_t>& bits, unsigned first) {
  return bits[first / 64] >> first % 64 | bits[first / 64 + 1] << 1 << (63 - first % 64);
}

}  // namespace

Sieve::Sieve(const Grid& grid, Geometry geometry)
    : width_(grid.width()),
      first_bit_(width_ + 2),
      end_bit_(bit_of(grid.size())),
      board_((end_bit_ + 2 * first_bit_) / 64 + 3) {
  for (int row = first_bit_; row < end_bit_; row += width_ + 1)
    for (int bit = row; bit < row + width_; ++bit) board_[bit / 64] |= uint64_t{1} << bit % 64;
  safe_before_deal_ =
      geometry == Geometry::kWrappedSquares ? std::vector(board_.size(), ~uint64_t{0}) : board_;
}

bool Sieve::needs_guess(std::span<const Cell> mines) {
  safe_ = safe_before_deal_;
  for (const Cell mine : mines) {
    const unsigned bit = bit_of(mine);
    safe_[bit / 64] ^= uint64_t{1} << bit % 64;
  }
  for (int first = first_bit_; first < end_bit_; first += 64) {
    const auto at = [&](int rows, int columns) { return first + rows * (width_ + 1) + columns; };
    const auto safe = [&](int rows, int columns) { return word_at(safe_, at(rows, columns)); };
    const auto differs = [&](int rows, int columns) {
      return (safe(0, 0) ^ safe(rows, columns)) & word_at(board_, at(rows, columns));
    };
    // Each shape, less the places where a safe cell would see the trade.
    const uint64_t across =
        differs(0, 1) & ~(safe(0, -1) | safe(1, -1) | safe(-1, 2) | safe(0, 2) | safe(1, 2));
    const uint64_t down =
        differs(1, 0) & ~(safe(-1, 0) | safe(-1, 1) | safe(2, -1) | safe(2, 0) | safe(2, 1));
    const uint64_t box =
        differs(0, 1) & differs(1, 0) & ~(differs(1, 1) | safe(-1, 2) | safe(2, -1) | safe(2, 2));
    if ((across | down | box) & ~safe(-1, -1) & word_at(board_, first)) return true;
  }
  return false;
}

}  // namespace demine::generate
