#include <cmath>

#include "board/random.hpp"
#include "tests/check.hpp"
#include "vision/finder.hpp"
#include "vision/glyphs.hpp"

using namespace demine;
using namespace demine::vision;

// Tiles with gaps between them, each with a blot or none, on a plain page.
std::vector<uint8_t> drawn(int width, int height, int channels, int margin, double pitch) {
  std::vector<uint8_t> pixels(static_cast<size_t>(width) * height * channels, 240);
  for (int y = margin; y < height - margin; ++y) {
    for (int x = margin; x < width - margin; ++x) {
      const double across = (x + 0.5 - margin) / pitch, down = (y + 0.5 - margin) / pitch;
      const double from_middle = std::max(std::abs(across - std::floor(across) - 0.5),
                                          std::abs(down - std::floor(down) - 0.5));
      const bool is_marked = static_cast<int>(across) * static_cast<int>(down) % 3 == 1;
      const uint8_t level = from_middle > 0.44 ? 240 : from_middle < 0.15 && is_marked ? 20 : 150;
      std::fill_n(&pixels[(static_cast<size_t>(y) * width + x) * channels], 3, level);
    }
  }
  return pixels;
}

void a_grid_is_found_to_within_a_pixel(double pitch) {
  const int width = static_cast<int>(std::lround(80 + 9 * pitch));
  const int height = static_cast<int>(std::lround(80 + 7 * pitch));
  const auto pixels = drawn(width, height, 3, 40, pitch);
  const auto grids = find_candidates({pixels.data(), width, height, 3}, std::nullopt);
  CHECK(!grids.empty() && grids[0].lines[0].size() == 10 && grids[0].lines[1].size() == 8);
  for (const auto& lines : grids[0].lines)
    for (size_t at = 0; at < lines.size(); ++at)
      CHECK(std::abs(lines[at] - 40 - static_cast<double>(at) * pitch) < 1.2);
  for (const Border border : grids[0].borders) CHECK(border == Border::kEnds);
}

// The sanitizers watch the edges.
void any_crop_gives_whole_grids() {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const int width = 1 + random.below(130), height = 1 + random.below(130);
    const int channels = 3 + round % 2;
    auto pixels = drawn(width, height, channels, random.below(12), 10 + random.below(200) / 10.0);
    for (size_t at = 0; at < pixels.size(); at += 1 + random.below(90)) pixels[at] ^= 64;
    const Picture picture{pixels.data(), width, height, channels};
    const auto size = round % 3 ? std::nullopt : std::optional(Place{5, 4});
    for (const Candidate& grid : find_candidates(picture, size))
      CHECK(grid.tiles.size() == (grid.lines[0].size() - 1) * (grid.lines[1].size() - 1));
    for (const Ink ink : {Ink::kLit, Ink::kLight, Ink::kDark})
      for (const Glyph& glyph : find_glyphs(picture, {Span{0, width}, Span{0, height}}, ink))
        CHECK(glyph.box[0].to <= width && glyph.box[1].to <= height);
  }
}

// The strength of the step to a pixel, over `run` pixels side by side.
double plain_step(const Picture& picture, int axis, int along, int across, int run) {
  const auto level = [&](int at, int beside) {
    return luma(picture.row(axis ? at : beside) + picture.channels * (axis ? beside : at));
  };
  int sum = 0;
  for (int at = across; at < across + run; ++at) sum += level(along, at) - level(along - 1, at);
  const double rise = std::max(0.0, std::abs(sum) / static_cast<double>(run) - 1);
  return std::floor(255 * rise / (rise + 12));
}

void edges_agree_with_plain_sums() {
  Random random(2);
  for (int round = 0; round < 40; ++round) {
    // The first are long enough to overflow a sum in 16 bits.
    const int width = 17 + random.below(40), height = round < 2 ? 6000 : 17 + random.below(40);
    const int channels = 3 + round % 2, axis = round / 2 % 2;
    std::vector<uint8_t> pixels(static_cast<size_t>(width) * height * channels);
    for (uint8_t& level : pixels) level = static_cast<uint8_t>(random.below(256));
    const Picture picture{pixels.data(), width, height, channels};
    const Edges edges(picture);
    const int first = random.below(2), last = picture.length(1 - axis) / 8;
    const auto profile = edges.profile(axis, {1, picture.length(axis)}, {8 * first, 8 * last});
    for (int along = 1; along < picture.length(axis); ++along) {
      double sum = 0;
      for (int band = first; band < last; ++band)
        sum += plain_step(picture, axis, along, 8 * band, 8);
      CHECK(std::abs(profile[along - 1] - sum / (last - first)) < 1e-3);
      CHECK(edges.step(axis, along, last) == plain_step(picture, axis, along, last, 1));
    }
  }
}

void no_tile_has_more_contrast_than_its_bound() {
  Random random(3);
  for (int round = 0; round < 200; ++round) {
    const int side = 8 + random.below(60), channels = 3 + round % 2;
    std::vector<uint8_t> pixels(static_cast<size_t>(side) * side * channels, 100);
    const Picture picture{pixels.data(), side, side, channels};
    const Taps across(random.below(60) / 10.0 - 3, side + 1, side), down(-1.5, side - 0.3, side);
    CHECK(most_contrast(picture, across, down) == 0);
    for (int speck = 0; speck < 4; ++speck)
      pixels[random.below(side * side * channels)] = static_cast<uint8_t>(random.below(256));
    CHECK(Traits(cut_tile(picture, across, down)).contrast <= most_contrast(picture, across, down));
  }
}

int main() {
  no_tile_has_more_contrast_than_its_bound();
  edges_agree_with_plain_sums();
  for (const double pitch : {16.0, 21.4, 50.0}) a_grid_is_found_to_within_a_pixel(pitch);
  any_crop_gives_whole_grids();
}
