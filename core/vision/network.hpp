// A small convolutional network that names the mark on a tile. benchmarks/fit_reader fits it.
#pragma once

#include <span>
#include <vector>

#include "vision/likeness.hpp"

namespace demine::vision {

// A blank, the digits, a slash, a flag, a question mark, a mine, and anything else.
constexpr char kMarks[] = " 1234567809/!?*#";
using Chances = std::array<float, sizeof kMarks - 1>;

Chances read_mark(const Tile& tile);

char likeliest_mark(const Chances& chances);

inline bool is_digit(char mark) { return mark >= '1' && mark <= '8'; }

// The same for a board, where plain tiles and repeated ones cost nothing.
std::vector<Chances> read_marks(std::span<const Tile> tiles, std::span<const Traits> traits);

}  // namespace demine::vision
