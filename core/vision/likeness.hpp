// What a tile looks like, in the ways that let it be compared with others.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "vision/picture.hpp"

namespace demine::vision {

// The most contrast in a plain tile, and the least in a marked one.
constexpr int kPlain = 14, kMarked = 40;

struct Traits {
  explicit Traits(const Tile& tile);

  // The colour behind the mark, and that of the mark's strongest part.
  Colour face, ink;
  // The range of levels in the tile's middle.
  int contrast;
  // For each side, the colours of the outermost pixels: bevels, lines and gaps.
  std::array<std::array<Colour, 3>, 4> rim;

  bool is_plain() const { return contrast <= kPlain; }
};

// The largest difference in any channel.
inline int apart(const Colour& one, const Colour& other) {
  return std::max(
      {std::abs(one[0] - other[0]), std::abs(one[1] - other[1]), std::abs(one[2] - other[2])});
}

// How much two tiles differ in levels, their marks aside. One side may be in a neighbour's shadow.
float backing_distance(const Traits& one, const Traits& other);

// Below 1 if two tiles have the same face and mark, though they be shifted or blurred a little.
float unlikeness(const Tile& one, const Traits& of_one, const Tile& other, const Traits& of_other);

// How much two marks differ once one lies exactly on the other, on the scale of `unlikeness`. It is
// near 0 for copies wherever they stand in their cells, and so tells a pentagon from a circle.
float outline_difference(const Tile& one, const Traits& of_one, const Tile& other,
                         const Traits& of_other);

// The share of a known mark's ink that shows on a tile, less three times what shows otherwise.
// A pixel that is no blend of that mark's ink and face is taken to lie on top, and says nothing.
float share_showing(const Tile& tile, const Tile& known, const Traits& of_known);

}  // namespace demine::vision
