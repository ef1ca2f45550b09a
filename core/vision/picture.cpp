#include "vision/picture.hpp"

#include <algorithm>
#include <cmath>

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
  const int first = across.places.front(), channels = picture.channels;
  const int span = (across.places.back() - first + 1) * channels;
  // One more, so that every pixel can be taken as four levels at once.
  std::vector<uint16_t> line(span + 1), last;
  Tile tile;
  uint8_t* out = tile.data();
  for (int y = 0; y < kSide; ++y) {
    std::fill(line.begin(), line.end(), uint16_t{0});
    for (int tap = y * down.count; tap < (y + 1) * down.count; ++tap) {
      const uint8_t* source = picture.row(down.places[tap]) + first * channels;
      const uint16_t weight = down.weights[tap];
      if (weight == 0) continue;
      for (int at = 0; at < span; ++at)
        line[at] = static_cast<uint16_t>(line[at] + weight * source[at]);
    }
    // Most of a tile is its face, where a row is the same as the last.
    if (y > 0 && line == last) {
      out = std::copy_n(out - 3 * kSide, 3 * kSide, out);
      continue;
    }
    last = line;
    for (int x = 0; x < kSide; ++x) {
      std::array<uint32_t, 4> sum{1 << 15, 1 << 15, 1 << 15, 1 << 15};
      for (int tap = x * across.count; tap < (x + 1) * across.count; ++tap) {
        const uint16_t* source = &line[(across.places[tap] - first) * channels];
        for (int c = 0; c < 4; ++c) sum[c] += uint32_t{across.weights[tap]} * source[c];
      }
      for (int c = 0; c < 3; ++c) *out++ = static_cast<uint8_t>(sum[c] >> 16);
    }
  }
  return tile;
}

}  // namespace demine::vision
