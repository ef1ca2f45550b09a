// Spots most of the layouts that end in a 50/50, for far less than playing them would cost.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "generate/geometry.hpp"

namespace demine::generate {

// A layout has a twin if some mines can trade places with as many safe cells, and no cell that is
// safe in both sees a change. Whatever play has opened then fits the twin too, so the cells that
// are mines in the twin are never proved safe, and no rule clears the layout.
class Sieve {
 public:
  static bool covers(Geometry geometry) { return geometry != Geometry::kOther; }

  Sieve(const Grid& grid, Geometry geometry);

  // True is a proof, for a first dig with no mine beside it. False is not, as only pairs and boxes
  // of four are looked at.
  bool needs_guess(std::span<const Cell> mines);

 private:
  int bit_of(Cell cell) const { return first_bit_ + cell + cell / width_; }

  // One bit for each cell, and a spare one after each row. Spare words lie before and after.
  const int width_;
  const int first_bit_;
  const int end_bit_;
  std::vector<uint64_t> board_;
  std::vector<uint64_t> safe_before_deal_;  // where the edges wrap, all beyond them may be safe
  std::vector<uint64_t> safe_;
};

}  // namespace demine::generate
