#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>

#include "board/deal.hpp"
#include "board/random.hpp"
#include "check.hpp"
#include "count/arrangements.hpp"
#include "count/odds.hpp"

namespace demine::testing {
namespace {

struct Example {
  Grid grid;
  std::vector<uint8_t> cells;
  int total = 0;
};

// Now and then a number or the total is wrong, so that some examples are impossible.
Example random_example(Random& random, int longest_side, int most_hidden) {
  const Rules rules{random.below(4) == 0, random.below(4) == 0, random.below(4) == 0};
  const int width = 1 + random.below(longest_side);
  const int height = 1 + random.below(longest_side);
  const bool is_graph = width * height <= 36 && random.below(2);
  Example example{is_graph ? random_graph(random, width * height) : make_grid(width, height, rules),
                  {}};
  const int size = example.grid.size();
  std::vector<Cell> mines;
  for (Cell cell = 0; cell < size; ++cell)
    if (random.below(10) < 3) mines.push_back(cell);
  example.total = std::ssize(mines);
  std::vector<uint8_t> layout(size);
  Dealer(example.grid, 0, 0, FirstClick::kAny).lay(mines, random, layout);
  for (Cell cell = 0; cell < size; ++cell) {
    uint8_t code = std::min<uint8_t>(layout[cell] + (random.below(200) == 0), kMaxShown);
    if (random.below(5) == 0) code = kUnknown;
    if (layout[cell] == kMine) code = kKnownMine;
    if (random.below(3) != 0 && most_hidden-- > 0) code = kHidden;
    example.cells.push_back(code);
  }
  example.total += random.below(8) == 0;
  return example;
}

struct Tally {
  uint64_t layouts = 0;
  std::vector<uint64_t> mine_layouts;
};

Tally enumerate(const Example& example, std::optional<int> total) {
  const int size = example.grid.size();
  uint64_t hidden = 0;
  uint64_t flags = 0;
  for (Cell cell = 0; cell < size; ++cell) {
    hidden |= uint64_t{example.cells[cell] == kHidden} << cell;
    flags |= uint64_t{example.cells[cell] == kKnownMine} << cell;
  }
  Tally tally{0, std::vector<uint64_t>(size)};
  for (uint64_t chosen = hidden;; chosen = (chosen - 1) & hidden) {
    const uint64_t mines = chosen | flags;
    const bool fits =
        (!total || std::popcount(mines) == *total) && obeys(example.grid, example.cells, mines);
    tally.layouts += fits;
    for (Cell cell = 0; fits && cell < size; ++cell) tally.mine_layouts[cell] += mines >> cell & 1;
    if (chosen == 0) return tally;
  }
}

uint64_t choose(int cells, int mines) {
  return mines == 0 ? 1 : choose(cells, mines - 1) * (cells - mines + 1) / mines;
}

uint64_t listed_layouts(const Constraints& constraints, int total) {
  Budget budget;
  uint64_t layouts = 0;
  list_arrangements(constraints, total, budget, [&](std::span<const uint8_t> mines, int left) {
    uint64_t ways = choose(constraints.interior_size(), left);
    for (size_t group = 0; group < mines.size(); ++group)
      ways *= choose(constraints.groups()[group].cells.size(), mines[group]);
    CHECK(ways > 0);
    layouts += ways;
  });
  return layouts;
}

void every_kind_of_count_agrees_with_enumeration() {
  Random random(1);
  Constraints constraints;
  Counter<Natural> exact;
  Prover prover;
  Odds odds;
  Budget budget;
  for (int round = 0; round < 3000; ++round) {
    const Example example = random_example(random, 6, 12);
    const auto total = round % 3 == 0 ? std::nullopt : std::optional(example.total);
    const Tally truth = enumerate(example, total);
    const bool fits = truth.layouts > 0;
    constraints.build(example.grid, example.cells);
    for (const Detail detail : {Detail::kTotalOnly, Detail::kEveryGroup}) {
      CHECK(exact.count(constraints, total, budget, detail) == fits);
      CHECK(exact.layouts() == Natural(truth.layouts));
      CHECK(prover.count(constraints, total, budget, detail) == fits);
    }
    CHECK(fits == (total ? odds.weigh(constraints, *total, budget)
                         : odds.weigh_by_density(constraints, 0.5, budget)));
    if (total) CHECK(listed_layouts(constraints, *total) == truth.layouts);
    if (!fits) continue;

    std::vector<double> chances(example.cells.size());
    odds.fill(constraints, example.cells, chances);
    for (Cell cell = 0; cell < example.grid.size(); ++cell) {
      const uint64_t mined = truth.mine_layouts[cell];
      CHECK(std::abs(chances[cell] - static_cast<double>(mined) / truth.layouts) < 1e-14);
      if (constraints.is_interior(example.cells, cell)) {
        CHECK(exact.interior_mine_layouts() == Natural(mined));
        CHECK(is_zero(prover.interior_mine_layouts()) == (mined == 0));
        CHECK(is_zero(prover.interior_safe_layouts()) == (mined == truth.layouts));
      } else if (const int32_t group = constraints.group_of(cell); group != Constraints::kNoGroup) {
        const int size = constraints.groups()[group].cells.size();
        CHECK(exact.mine_layouts(group, size) == Natural(mined));
        CHECK((prover.possible_mines(group) == 1) == (mined == 0));
        CHECK((prover.possible_mines(group) == 1u << size) == (mined == truth.layouts));
      }
    }
  }
}

// Numbers on a lattice, which is too wide for the first order that a sweep tries.
Example lattice(Random& random, int side, Rules rules, std::vector<bool>& mines) {
  Example example{make_grid(side, side, rules), std::vector<uint8_t>(side * side, kHidden)};
  const auto is_number = [&](Cell cell) { return cell / side % 2 == 1 && cell % side % 2 == 1; };
  mines.assign(side * side, false);
  for (Cell cell = 0; cell < side * side; ++cell)
    example.total += mines[cell] = !is_number(cell) && random.below(10) < 4;
  for (Cell cell = 0; cell < side * side; ++cell) {
    int count = 0;
    for (const Cell other : example.grid.neighbours(cell)) count += mines[other];
    if (is_number(cell)) example.cells[cell] = count + (rules.liar && count > 0);
  }
  return example;
}

void a_planned_sweep_counts_a_board_and_its_mirror_image_alike() {
  constexpr int kSide = 11;
  Random random(2);
  Constraints constraints;
  Counter<Natural> counter;
  Budget budget;
  uint32_t widest = 0;
  for (int round = 0; round < 12; ++round) {
    std::vector<bool> mines;
    Example example = lattice(random, kSide, {false, round % 3 == 1, round % 3 == 2}, mines);
    constraints.build(example.grid, example.cells);
    CHECK(counter.count(constraints, example.total, budget));
    for (int32_t group = 0; group < std::ssize(constraints.groups()); ++group) {
      int held = 0;
      for (const Cell cell : constraints.groups()[group].cells) held += mines[cell];
      CHECK(counter.possible_mines(group) >> held & 1);
    }
    for (const Sweep::Step& step : counter.sweep().steps())
      widest = std::max(widest, step.end_state - step.first_state);
    const Natural layouts = counter.layouts();
    std::reverse(example.cells.begin(), example.cells.end());
    constraints.build(example.grid, example.cells);
    CHECK(counter.count(constraints, example.total, budget, Detail::kTotalOnly));
    CHECK(counter.layouts() == layouts);
  }
  CHECK(widest > 1000);
}

void a_count_stops_at_its_limits_and_can_be_used_again() {
  Random random(3);
  std::vector<bool> mines;
  const Example example = lattice(random, 13, {}, mines);
  Constraints constraints;
  constraints.build(example.grid, example.cells);
  const auto stops = [&](Odds& odds, Budget budget) {
    try {
      CHECK(odds.weigh(constraints, example.total, budget));
      return false;
    } catch (const LimitReached&) {
      return true;
    }
  };
  Odds cramped(10'000);
  CHECK(stops(cramped, Budget()));
  Odds odds;
  for (uint64_t work = 1; work < 10'000; work *= 2) CHECK(stops(odds, Budget(work)));
  CHECK(!stops(odds, Budget()));
}

void a_subset_of_the_numbers_ignores_the_others() {
  const Grid grid = make_grid(5, 1);
  const auto cells = make_position("x1x2x");
  Constraints constraints;
  constraints.build(grid, cells, std::vector<Cell>{1});
  CHECK(constraints.groups().size() == 1 && constraints.interior_size() == 1);
  CHECK(constraints.group_of(0) == 0 && constraints.group_of(2) == 0);
}

void wide_numbers_neither_overflow_nor_vanish() {
  Wide huge(3);
  Wide tiny(1);
  for (int round = 0; round < 100; ++round) {
    huge = huge * Wide(0x1p1000);
    tiny = tiny * Wide(0x1p-1000);
  }
  CHECK(!is_zero(tiny) && ratio(tiny, huge) == 0);
  CHECK(ratio(huge * tiny, Wide(2)) == 1.5);
}

}  // namespace
}  // namespace demine::testing

int main() {
  using namespace demine::testing;
  every_kind_of_count_agrees_with_enumeration();
  a_planned_sweep_counts_a_board_and_its_mirror_image_alike();
  a_count_stops_at_its_limits_and_can_be_used_again();
  a_subset_of_the_numbers_ignores_the_others();
  wide_numbers_neither_overflow_nor_vanish();
}
