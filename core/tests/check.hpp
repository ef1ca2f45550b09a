// The core's tests are plain programs, so that sanitizer builds need no framework.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <vector>

#include "board/grid.hpp"

#define CHECK(condition)                                                           \
  do {                                                                             \
    if (!(condition)) {                                                            \
      std::fprintf(stderr, "%s:%d: failed: %s\n", __FILE__, __LINE__, #condition); \
      std::abort();                                                                \
    }                                                                              \
  } while (false)

namespace demine::testing {

struct Rules {
  bool wrap = false;
  bool knight = false;
  bool liar = false;
};

inline Grid make_grid(int width, int height, Rules rules = {}) {
  std::vector<Offset> offsets;
  for (int rows = -2; rows <= 2; ++rows) {
    for (int columns = -2; columns <= 2; ++columns) {
      const int distance = rows * rows + columns * columns;
      if (rules.knight ? distance == 5 : distance == 1 || distance == 2)
        offsets.push_back({rows, columns});
    }
  }
  Grid::Meanings meanings{1};
  for (int shown = 1; shown <= kMaxShown; ++shown) {
    const int counts = rules.liar ? 0b101 << (shown - 1) : 1 << shown;
    meanings[shown] = static_cast<CountSet>(counts & 0b111111110);
  }
  return Grid(width, height, offsets, rules.wrap, meanings);
}

// Digits, x, ! and ~, with the rows run together.
inline std::vector<uint8_t> make_position(std::string_view text) {
  std::vector<uint8_t> cells;
  for (const char sign : text)
    cells.push_back(static_cast<uint8_t>(std::string_view("0123456789x!~").find(sign)));
  return cells;
}

}  // namespace demine::testing
