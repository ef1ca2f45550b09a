#include "vision/picture.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace demine::vision {

Taps::Taps(double from, double to, int length) {
  const double step = (to - from) / kSide, reach = std::max(step, 1.0);
  count = static_cast<int>(std::ceil(2 * reach));
  places.reserve(kSide * count);
  weights.reserve(kSide * count);
  for (int at = 0; at < kSide; ++at) {
    const double middle = from + (at + 0.5) * step - 0.5;
    const int first = static_cast<int>(std::floor(middle - reach)) + 1;
    const auto share = [&](int tap) {
      return std::max(0.0, reach - std::abs(first + tap - middle));
    };
    double total = 0, sum = 0;
    for (int tap = 0; tap < count; ++tap) total += share(tap);
    for (int tap = 0, given = 0; tap < count; ++tap) {
      sum += share(tap);
      const int due = static_cast<int>(256 * sum / total + 0.5);
      places.push_back(std::clamp(first + tap, 0, length - 1));
      weights.push_back(static_cast<uint16_t>(due - given));
      given = due;
    }
  }
}

Tile cut_tile(const Picture& picture, const Taps& across, const Taps& down) {
  const size_t left = across.places.front(), width = across.places.back() - left + 1;
  const size_t top = down.places.front(), height = down.places.back() - top + 1;
  // Every pixel is taken as four levels, and the rows are padded to whole vectors.
  const size_t channels = picture.channels, span = (width * channels + 16) / 16 * 16;
  // Copied in one go, the rows are fetched from memory side by side.
  std::vector<uint8_t> box(height * span);
  for (size_t y = 0; y < height; ++y)
    std::copy_n(picture.row(static_cast<int>(top + y)) + left * channels, width * channels,
                &box[y * span]);

  // Down, and then turned, so that the pass across also runs over levels that lie together.
  std::vector<std::array<uint16_t, 4 * kSide>> columns(width);
  std::vector<uint16_t> line(span), last;
  std::array<int, kSide> kept_row;
  int kept = 0;
  for (int y = 0; y < kSide; ++y) {
    line.assign(span, 0);
    for (int tap = y * down.count; tap < (y + 1) * down.count; ++tap) {
      const uint8_t* source = &box[(down.places[tap] - top) * span];
      const uint16_t weight = down.weights[tap];
      if (weight == 0) continue;
      for (size_t at = 0; at < span; ++at)
        line[at] = static_cast<uint16_t>(line[at] + weight * source[at]);
    }
    // Most of a tile is its face, where a row is the same as the last.
    if (line != last) {
      for (size_t x = 0; x < width; ++x)
        std::memcpy(&columns[x][4 * kept], &line[x * channels], 4 * sizeof(uint16_t));
      line.swap(last);
      ++kept;
    }
    kept_row[y] = kept - 1;
  }

  Tile tile;
  const int levels = (4 * kept + 15) / 16 * 16;
  for (int x = 0; x < kSide; ++x) {
    // The two bytes of a level are weighed apart, which keeps each sum within 16 bits.
    std::array<uint16_t, 4 * kSide> high{}, low{};
    for (int tap = x * across.count; tap < (x + 1) * across.count; ++tap) {
      const auto& column = columns[across.places[tap] - left];
      const uint16_t weight = across.weights[tap];
      if (weight == 0) continue;  // Without this, GCC joins two taps and gives up on vectors.
      for (int at = 0; at < levels; ++at) {
        high[at] = static_cast<uint16_t>(high[at] + weight * (column[at] >> 8));
        low[at] = static_cast<uint16_t>(low[at] + weight * (column[at] & 255));
      }
    }
    std::array<uint8_t, 4 * kSide> rounded;
    for (int at = 0; at < levels; ++at)
      rounded[at] = static_cast<uint16_t>(high[at] + (low[at] >> 8) + 128) >> 8;
    for (int y = 0; y < kSide; ++y)
      std::memcpy(&tile[3 * (y * kSide + x)], &rounded[4 * kept_row[y]], 3);
  }
  return tile;
}

int most_contrast(const Picture& picture, const Taps& across, const Taps& down) {
  const auto first = [](const Taps& taps) { return taps.places[kInset * taps.count]; };
  const auto last = [](const Taps& taps) { return taps.places[(kSide - kInset) * taps.count - 1]; };
  const int channels = picture.channels, span = (last(across) - first(across) + 1) * channels;
  const uint8_t* top = picture.row(first(down)) + first(across) * channels;
  // Every pixel is so near the top one of its column, and that one so near the corner.
  uint8_t from_top = 0;
  for (int y = first(down); y <= last(down); ++y) {
    const uint8_t* row = picture.row(y) + first(across) * channels;
    for (int at = 0; at < span; ++at) {
      const uint8_t one = row[at], other = top[at];
      from_top = std::max<uint8_t>(from_top, std::max(one, other) - std::min(one, other));
    }
  }
  int from_corner = 0;
  for (int at = 0; at < span; at += channels)
    for (int c = 0; c < 3; ++c) from_corner = std::max(from_corner, std::abs(top[at + c] - top[c]));
  return 2 * (from_top + from_corner);
}

}  // namespace demine::vision
