#include <bit>
#include <cmath>
#include <map>
#include <numeric>

#include "check.hpp"
#include "puzzle/maker.hpp"

using namespace demine;
using namespace demine::testing;
using puzzle::Rule;

namespace {

std::vector<uint64_t> solutions(const Grid& grid, Position position, std::optional<int> total) {
  uint64_t hidden = 0;
  for (Cell cell = 0; cell < grid.size(); ++cell)
    hidden |= uint64_t{position[cell] == kHidden} << cell;
  std::vector<uint64_t> found;
  for (uint64_t mines = hidden;; mines = (mines - 1) & hidden) {
    if ((!total || std::popcount(mines) == *total) && obeys(grid, position, mines))
      found.push_back(mines);
    if (mines == 0) return found;
  }
}

uint64_t mines_of(std::span<const uint8_t> layout) {
  uint64_t mines = 0;
  for (size_t cell = 0; cell < layout.size(); ++cell)
    mines |= uint64_t{layout[cell] == kMine} << cell;
  return mines;
}

// A 4x4 board, with a law for each place where one of the shapes fits.
Grid with_laws(const std::vector<std::vector<Offset>>& shapes, CountSet allowed) {
  std::vector<Law> laws;
  for (const auto& shape : shapes) {
    for (Cell corner = 0; corner < 16; ++corner) {
      Law law{{}, std::vector<int8_t>(shape.size(), 1), allowed};
      for (const auto [down, across] : shape) {
        const int row = corner / 4 + down, column = corner % 4 + across;
        if (row < 4 && column >= 0 && column < 4) law.cells.push_back(4 * row + column);
      }
      if (law.cells.size() == shape.size()) laws.push_back(law);
    }
  }
  return Grid(4, 4, tile(4, 4, {}, false), make_meanings(false), {}, laws);
}

void stirring_is_even(const Grid& grid, int mines) {
  std::vector<uint8_t> layout(grid.size(), kHidden);
  std::map<uint64_t, int> drawn;
  for (const uint64_t solution : solutions(grid, layout, mines)) drawn[solution] = 0;
  CHECK(drawn.size() > 20);
  constexpr int kEach = 8;
  generate::LawDealer dealer(grid, mines, 0, FirstClick::kAny, 0);
  Random random(1);
  Budget budget;
  for (size_t draws = kEach * drawn.size(); draws > 0; --draws) {
    dealer.deal(random, budget, layout);
    ++drawn.at(mines_of(layout));
  }
  double spread = 0;
  for (const auto& [solution, times] : drawn) spread += std::pow(times - kEach, 2) / kEach;
  const auto freedom = static_cast<double>(drawn.size() - 1);
  CHECK(spread < freedom + 4 * std::sqrt(2 * freedom));
}

void puzzles_on_random_graphs_are_unique_and_need_every_clue() {
  int made = 0;
  for (uint64_t seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const Grid grid = random_graph(random, 12, {.lies = false});
    const int mines = 2 + static_cast<int>(random.below(5));
    const std::vector<uint8_t> blank(grid.size(), kHidden);
    Budget budget;
    try {
      puzzle::Maker maker(grid, grid, {mines, true, Rule::kSingle, Rule::kEnumeration});
      auto [clues, layout, grade] = maker.make(random, budget).value();
      CHECK(solutions(grid, clues, mines) == std::vector{mines_of(layout)});
      for (uint8_t& code : clues) {
        const uint8_t clue = std::exchange(code, kHidden);
        CHECK(clue == kHidden || solutions(grid, clues, mines).size() > 1);
        code = clue;
      }
      ++made;
    } catch (const generate::NoLayout&) {
      CHECK(solutions(grid, blank, mines).empty());
    }
  }
  CHECK(made > 40);
}

}  // namespace

int main() {
  stirring_is_even(with_laws({{{0, 0}, {0, 1}, {1, 0}, {1, 1}}}, 0b11110), 4);
  stirring_is_even(
      with_laws({{{0, 0}, {0, 1}, {0, 2}, {0, 3}}, {{0, 0}, {1, 0}, {2, 0}, {3, 0}}}, 0b100), 8);
  puzzles_on_random_graphs_are_unique_and_need_every_clue();
}
