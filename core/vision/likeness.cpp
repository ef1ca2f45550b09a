#include "vision/likeness.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace demine::vision {
namespace {

constexpr int kInset = 5;

// The colour that has the middle brightness.
template <size_t kCount>
Colour median_of(std::array<const uint8_t*, kCount>& pixels) {
  std::array<uint32_t, kCount> keys;
  for (size_t at = 0; at < kCount; ++at)
    keys[at] = uint32_t{luma(pixels[at])} << 8 | static_cast<uint32_t>(at);
  std::nth_element(keys.begin(), keys.begin() + kCount / 2, keys.end());
  const uint8_t* middle = pixels[keys[kCount / 2] & 255];
  return {middle[0], middle[1], middle[2]};
}

// The largest difference between the marks, over patches of 3 by 3, with one of them moved.
int worst_patch(const Tile& one, const Tile& other, int faces, int dx, int dy, int enough) {
  int worst = 0;
  for (int y = 3; y < kSide - 5 && worst < enough; y += 2) {
    for (int x = 3; x < kSide - 5; x += 2) {
      int sum = -9 * faces;
      for (int row = y; row < y + 3; ++row)
        for (int at = x; at < x + 3; ++at)
          sum += luma(pixel(one, at, row)) - luma(pixel(other, at + dx, row + dy));
      worst = std::max(worst, std::abs(sum));
    }
  }
  return worst;
}

int brightness(const Colour& colour) {
  return (77 * colour[0] + 150 * colour[1] + 29 * colour[2]) >> 8;
}

// How far a pixel is from the face toward the ink, if it is a blend of the two.
std::optional<float> inking(const uint8_t* at, const Traits& traits) {
  int along = 0, length = 0, distance = 0;
  for (int c = 0; c < 3; ++c) {
    const int ink = traits.ink[c] - traits.face[c], found = at[c] - traits.face[c];
    along += found * ink, length += ink * ink, distance += found * found;
  }
  const float share = static_cast<float>(along) / static_cast<float>(std::max(length, 1));
  const float astray = static_cast<float>(distance) - share * static_cast<float>(along);
  if (share < -0.15f || share > 1.5f || 25 * astray > static_cast<float>(length))
    return std::nullopt;
  return share;
}

}  // namespace

Traits::Traits(const Tile& tile) {
  std::array<const uint8_t*, 24> ring;
  size_t filled = 0;
  for (int side = 0; side < 4; ++side) {
    for (const int along : {4, 5, 9, 14, 18, 19}) ring[filled++] = from_side(tile, side, 4, along);
    for (int depth = 0; depth < 3; ++depth) {
      Colour sum{};
      for (const int along : {5, 7, 16, 18})
        for (int c = 0; c < 3; ++c) sum[c] += from_side(tile, side, depth, along)[c];
      rim[side][depth] = {sum[0] / 4, sum[1] / 4, sum[2] / 4};
    }
  }
  ink = face = median_of(ring);
  Colour least{255, 255, 255}, most{};
  for (int y = kInset; y < kSide - kInset; ++y) {
    for (int x = kInset; x < kSide - kInset; ++x) {
      for (int c = 0; c < 3; ++c) {
        least[c] = std::min<int>(least[c], pixel(tile, x, y)[c]);
        most[c] = std::max<int>(most[c], pixel(tile, x, y)[c]);
      }
    }
  }
  contrast = apart(least, most);
  if (is_plain()) return;
  std::array<double, 3> sum{};
  double weights = 0;
  for (int y = kInset; y < kSide - kInset; ++y) {
    for (int x = kInset; x < kSide - kInset; ++x) {
      const uint8_t* at = pixel(tile, x, y);
      const double depth = apart({at[0], at[1], at[2]}, face), weight = depth * depth * depth;
      for (int c = 0; c < 3; ++c) sum[c] += weight * at[c];
      weights += weight;
    }
  }
  for (int c = 0; c < 3; ++c) ink[c] = static_cast<int>(sum[c] / weights);
}

int apart(const Colour& one, const Colour& other) {
  return std::max(
      {std::abs(one[0] - other[0]), std::abs(one[1] - other[1]), std::abs(one[2] - other[2])});
}

float backing_distance(const Traits& one, const Traits& other) {
  int sum = 0, worst = 0;
  for (int side = 0; side < 4; ++side) {
    int found = 0;
    for (int depth = 0; depth < 3; ++depth)
      found += apart(one.rim[side][depth], other.rim[side][depth]);
    sum += found, worst = std::max(worst, found);
  }
  return (static_cast<float>(sum - worst) / 9 + static_cast<float>(apart(one.face, other.face))) /
         2;
}

float unlikeness(const Tile& one, const Traits& of_one, const Tile& other, const Traits& of_other) {
  const auto relief = [](const Traits& traits) {
    int sum = 0;
    for (int side = 0; side < 4; ++side)
      for (const Colour& colour : traits.rim[side]) sum += (side % 2 ? -1 : 1) * brightness(colour);
    return sum / 6;
  };
  const int contrast = std::max(of_one.contrast, of_other.contrast);
  const float backing =
      std::max(static_cast<float>(apart(of_one.face, of_other.face)) / (contrast > 40 ? 24 : 12),
               static_cast<float>(std::abs(relief(of_one) - relief(of_other))) / 45);
  if (backing >= 1 || contrast <= 30) return backing;
  const auto hue = [](const Traits& traits) {
    const int depth = std::max(30, apart(traits.ink, traits.face));
    Colour found;
    for (int c = 0; c < 3; ++c) found[c] = 100 * (traits.ink[c] - traits.face[c]) / depth;
    return found;
  };
  const float ink = static_cast<float>(apart(hue(of_one), hue(of_other))) / 45;
  if (ink >= 1) return ink;
  const int depth = std::max(std::abs(brightness(of_one.ink) - brightness(of_one.face)),
                             std::abs(brightness(of_other.ink) - brightness(of_other.face)));
  const int faces = brightness(of_one.face) - brightness(of_other.face), limit = 3 * depth + 45;
  int least = 2 * limit;
  for (const int dy : {0, -1, 1, -2, 2})
    for (const int dx : {0, -1, 1, -2, 2})
      least = std::min(least, worst_patch(one, other, faces, dx, dy, least));
  return std::max({backing, ink, static_cast<float>(least) / static_cast<float>(limit)});
}

float share_showing(const Tile& tile, const Tile& known, const Traits& of_known) {
  int best = 0, inked = 0;
  for (int shift = 0; shift < 9; ++shift) {
    int score = inked = 0;
    for (int y = 3; y < kSide - 3; ++y) {
      for (int x = 3; x < kSide - 3; ++x) {
        const auto due = inking(pixel(known, x, y), of_known);
        if (!due) continue;
        inked += *due > 0.5f;
        const auto found = inking(pixel(tile, x + shift % 3 - 1, y + shift / 3 - 1), of_known);
        if (found) score += std::abs(*found - *due) > 0.5f ? -3 : std::min(*found, *due) > 0.5f;
      }
    }
    best = std::max(best, score);
  }
  return static_cast<float>(best) / static_cast<float>(std::max(inked, 1));
}

}  // namespace demine::vision
