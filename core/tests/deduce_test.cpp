#include <algorithm>
#include <bit>

#include "board/deal.hpp"
#include "deduce/explain.hpp"
#include "tests/check.hpp"

using namespace demine;
using namespace demine::deduce;
using namespace demine::testing;

// The hidden cells that are safe in every layout that fits, by trying them all.
std::vector<Cell> listed_safe_cells(const Grid& grid, Position position, std::optional<int> total) {
  std::vector<Cell> hidden;
  for (Cell cell = 0; cell < grid.size(); ++cell)
    if (position[cell] == kHidden) hidden.push_back(cell);
  uint32_t sometimes_mine = 0;
  std::vector<uint8_t> layout(position.begin(), position.end());
  for (uint32_t mines = 0; mines < 1u << hidden.size(); ++mines) {
    if (total && std::popcount(mines) != *total) continue;
    for (size_t at = 0; at < hidden.size(); ++at)
      layout[hidden[at]] = mines >> at & 1 ? kMine : kHidden;
    bool fits = true;
    for (Cell cell = 0; fits && cell < grid.size(); ++cell)
      fits = position[cell] == kHidden ||
             grid.meaning(position[cell]) >> sum_around(grid, layout, cell) & 1;
    if (fits) sometimes_mine |= mines;
  }
  std::vector<Cell> safe;
  for (size_t at = 0; at < hidden.size(); ++at)
    if ((sometimes_mine >> at & 1) == 0) safe.push_back(hidden[at]);
  return safe;
}

void every_question_agrees_with_a_list(const Grid& grid, Random& random) {
  constexpr int kMines = 5;
  std::vector<uint8_t> position(grid.size());
  Dealer(grid, kMines, 0, FirstClick::kAny).deal(random, position);
  std::ranges::replace(position, kMine, kHidden);
  for (int more = 0; more < 9; ++more) position[random.below(grid.size())] = kHidden;
  const std::vector<uint8_t> in_view(grid.size(), 1);

  for (const auto total : {std::optional<int>(), std::optional(kMines)}) {
    const Question question{grid, position, in_view, total, 1'000'000};
    const auto expected = listed_safe_cells(grid, position, total);
    Budget budget;
    CHECK(std::ranges::is_permutation(safe_cells(question, budget), expected));

    std::vector<Cell> explained;
    for (const Step& step : all_steps(question, budget))
      explained.insert(explained.end(), step.safe.begin(), step.safe.end());
    CHECK(std::ranges::is_permutation(explained, expected));

    const auto first = first_safe_steps(question, budget);
    CHECK(first.empty() == expected.empty());
    if (!first.empty()) CHECK(std::ranges::binary_search(expected, first.back().safe.at(0)));
  }
}

void a_sweep_past_its_limit_is_not_called_a_guess() {
  const Grid grid = make_grid(3, 4);
  const auto position = make_position("x1x1~1x1x~x~");
  const std::vector<uint8_t> in_view(grid.size(), 1);
  Budget budget;
  CHECK(first_safe_steps({grid, position, in_view, {}, 100'000}, budget).at(0).clues.size() == 4);
  try {
    first_safe_steps({grid, position, in_view, {}, 1}, budget);
    CHECK(false);
  } catch (const LimitReached&) {
  }
}

int main() {
  Random random(1);
  for (int rules = 0; rules < 8; ++rules) {
    const Grid grid = make_grid(5, 3, {rules % 2 == 1, rules / 2 % 2 == 1, rules >= 4});
    for (int trial = 0; trial < 100; ++trial) every_question_agrees_with_a_list(grid, random);
  }
  a_sweep_past_its_limit_is_not_called_a_guess();
}
