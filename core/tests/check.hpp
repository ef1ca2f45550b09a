// The core's tests are plain programs, so that sanitizer builds need no framework.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <set>
#include <string_view>
#include <vector>

#include "board/grid.hpp"
#include "board/random.hpp"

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

inline Grid::Meanings make_meanings(bool liar) {
  Grid::Meanings meanings{1};
  for (int shown = 1; shown <= kMaxShown; ++shown)
    meanings[shown] = liar ? 0b101 << (shown - 1) & up_to(kMaxShown - 1) & ~1 : 1 << shown;
  return meanings;
}

inline Grid make_grid(int width, int height, Rules rules = {}) {
  std::vector<Offset> offsets;
  for (int rows = -2; rows <= 2; ++rows) {
    for (int columns = -2; columns <= 2; ++columns) {
      const int distance = rows * rows + columns * columns;
      if (rules.knight ? distance == 5 : distance == 1 || distance == 2)
        offsets.push_back({rows, columns});
    }
  }
  const Steps steps{offsets, offsets, offsets, offsets};
  return Grid(width, height, tile(width, height, steps, rules.wrap), make_meanings(rules.liar));
}

// The same cells, whose mines weigh by their shade.
inline Grid shaded(const Grid& plain, int8_t light, int8_t dark, std::span<const Law> laws = {}) {
  CellLists neighbours;
  std::vector<int8_t> weights;
  for (Cell cell = 0; cell < plain.size(); ++cell) {
    for (const Cell other : plain.neighbours(cell)) neighbours.cells.push_back(other);
    neighbours.end_list();
    weights.push_back((cell / plain.width() + cell % plain.width()) % 2 ? dark : light);
  }
  return Grid(plain.width(), plain.height(), neighbours, make_meanings(false), weights, laws);
}

struct Freedom {
  bool lies = true;
  bool laws = true;
};

// A row of cells with random neighbours, weights, meanings and laws, such as no tiling gives.
inline Grid random_graph(Random& random, int size, Freedom freedom = {}) {
  std::vector<int8_t> weights(size, 1);
  const uint32_t kinds = 1 + random.below(4);
  for (int8_t& weight : weights) weight = std::array<int8_t, 4>{1, 2, -1, -2}[random.below(kinds)];

  std::vector<std::set<Cell>> around(size);
  std::vector<int> reach(size);
  for (int tries = random.below(8 * size); tries > 0; --tries) {
    const Cell one = random.below(size), other = random.below(size);
    const auto has_room = [&](Cell cell, Cell added) {
      return reach[cell] + std::abs(weights[added]) <= kMaxNeighbours;
    };
    if (one == other || !has_room(one, other) || !has_room(other, one)) continue;
    if (around[one].insert(other).second) reach[one] += std::abs(weights[other]);
    if (around[other].insert(one).second) reach[other] += std::abs(weights[one]);
  }
  CellLists neighbours;
  for (const std::set<Cell>& cells : around) {
    neighbours.cells.insert(neighbours.cells.end(), cells.begin(), cells.end());
    neighbours.end_list();
  }

  Grid::Meanings meanings = make_meanings(freedom.lies && random.below(4) == 0);
  if (freedom.lies && random.below(4) == 0)
    for (CountSet& meaning : meanings) meaning |= 1 << random.below(6);
  std::vector<Law> laws(freedom.laws && random.below(2) ? random.below(5) : 0);
  for (Law& law : laws) {
    const uint32_t rarity = 1 + random.below(4), signs = 1 + random.below(2);
    for (Cell cell = 0; cell < std::min(size, kMaxTally); ++cell) {
      if (random.below(rarity) != 0) continue;
      law.cells.push_back(cell);
      law.weights.push_back(random.below(signs) ? -1 : 1);
    }
    law.allowed = static_cast<CountSet>(random.next() | random.next());
  }
  return Grid(size, 1, neighbours, meanings, weights, laws);
}

// Whether a law, or a cell's number if it shows one, allows the mines whose bits are set.
inline bool obeys(const Grid& grid, Position position, uint64_t mines, Sum sum) {
  if (!grid.is_law(sum) && position[sum] > kMaxShown) return true;
  int value = 0;
  int lowest = 0;
  for (size_t at = 0; at < grid.cells_of(sum).size(); ++at) {
    value += grid.weights_of(sum)[at] * static_cast<int>(mines >> grid.cells_of(sum)[at] & 1);
    lowest += std::min<int>(grid.weights_of(sum)[at], 0);
  }
  return 1 & (grid.is_law(sum) ? grid.allowed(sum, position) >> (value - lowest)
                               : grid.meaning(position[sum]) >> std::abs(value));
}

// Whether they all do.
inline bool obeys(const Grid& grid, Position position, uint64_t mines) {
  for (Sum sum = 0; sum < grid.sum_count(); ++sum)
    if (!obeys(grid, position, mines, sum)) return false;
  return true;
}

// Digits, x, ! and ~, with the rows run together.
inline std::vector<uint8_t> make_position(std::string_view text) {
  std::vector<uint8_t> cells;
  for (const char sign : text)
    cells.push_back(static_cast<uint8_t>(std::string_view("0123456789ABCDx!~").find(sign)));
  return cells;
}

}  // namespace demine::testing
