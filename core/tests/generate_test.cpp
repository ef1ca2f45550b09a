#include <algorithm>

#include "generate/check.hpp"
#include "generate/generator.hpp"
#include "tests/check.hpp"

using namespace demine;
using namespace demine::generate;
using namespace demine::testing;

// Makes a board, checks it, and says how it was made.
Outcome make(const Grid& grid, const Request& request, uint64_t seed) {
  Generator generator(grid, request);
  Random random(seed);
  Budget budget;
  const Result result = generator.generate(random, budget);
  if (!result.found()) return result.outcome;
  const auto layout = generator.layout();
  CHECK(layout[request.start] == 0 && std::ranges::count(layout, kMine) == request.mines);
  CHECK(first_wrong_sum(grid, layout) == -1);
  CHECK(check(grid, layout, {&request.start, 1}, 100'000'000, budget).grade == result.grade);
  CHECK(request.grade.value_or(result.grade) == result.grade);
  return result.outcome;
}

// The sieve's slow twin: tries every pair and box, and counts the mines around every safe cell.
bool has_twin(const Grid& grid, std::span<const uint8_t> layout) {
  const int width = grid.width();
  const auto trades = [&](std::initializer_list<std::pair<Cell, Cell>> pairs) {
    std::vector<uint8_t> twin(layout.begin(), layout.end());
    for (const auto& [one, other] : pairs) {
      if ((layout[one] == kMine) == (layout[other] == kMine)) return false;
      std::swap(twin[one], twin[other]);
    }
    for (Cell cell = 0; cell < grid.size(); ++cell)
      if (layout[cell] != kMine && twin[cell] != kMine &&
          sum_around(grid, layout, cell) != sum_around(grid, twin, cell))
        return false;
    return true;
  };
  for (Cell cell = 0; cell < grid.size(); ++cell) {
    const Cell below = cell + width;
    const bool has_right = cell % width + 1 < width, has_below = below < grid.size();
    if ((has_right && trades({{cell, cell + 1}})) || (has_below && trades({{cell, below}})) ||
        (has_right && has_below && trades({{cell, cell + 1}, {below, below + 1}})))
      return true;
  }
  return false;
}

// Both must be right whenever they reject, and must miss little.
void the_sieve_and_the_rival_finder_agree_with_their_twins() {
  int sieved = 0, stuck = 0, rivalled = 0;
  for (int trial = 0; trial < 4500; ++trial) {
    Random random(trial);
    // Some are as long as the rival finder allows, or just longer.
    int width = trial % 10 == 0 ? 59 + random.below(8) : 1 + random.below(12);
    int height = 1 + random.below(7);
    if (random.below(2) == 0) std::swap(width, height);
    const Rules rules{trial % 7 == 0, trial % 11 == 0, trial % 13 == 0};
    const Grid grid = make_grid(width, height, rules);
    const Geometry geometry = geometry_of(grid);
    CHECK(Sieve::covers(geometry) == (!rules.knight && std::min(width, height) >= 3));
    CHECK(RivalFinder::covers(grid, geometry) ==
          (Sieve::covers(geometry) && !rules.wrap && std::max(width, height) <= 60));
    if (!Sieve::covers(geometry)) continue;

    const Cell start = random.below(grid.size());
    const int room = grid.size() - 1 - static_cast<int>(grid.neighbours(start).size());
    Dealer dealer(grid, room * (10 + random.below(25)) / 100, start, FirstClick::kOpening);
    const auto mines = dealer.choose_mines(random);
    std::vector<uint8_t> layout(grid.size());
    dealer.lay(mines, random, layout);
    Budget budget;
    const bool needs_guess = !check(grid, layout, {&start, 1}, 100'000'000, budget).grade;

    const bool by_sieve = Sieve(grid, geometry).needs_guess(mines);
    CHECK(by_sieve ? needs_guess && has_twin(grid, layout) : rules.wrap || !has_twin(grid, layout));
    sieved += by_sieve;
    if (!RivalFinder::covers(grid, geometry)) continue;
    const bool by_rivals = RivalFinder(grid).needs_guess(mines, start, budget);
    CHECK(needs_guess || !by_rivals);
    stuck += needs_guess && !rules.liar;
    rivalled += by_rivals && !rules.liar;
  }
  CHECK(sieved > 300 && stuck > 500 && rivalled > stuck * 98 / 100);
}

// One cell's neighbours prove nothing about another's, nor about weights.
void only_true_squares_get_the_shortcuts() {
  const Grid squares = make_grid(6, 5);
  CHECK(geometry_of(squares) == Geometry::kSquares);
  CHECK(geometry_of(make_grid(6, 5, {.wrap = true})) == Geometry::kWrappedSquares);
  CHECK(geometry_of(shaded(squares, 1, 2)) == Geometry::kOther);
  for (const Cell cut : {3, 16, 28}) {
    CellLists neighbours;
    for (Cell cell = 0; cell < squares.size(); ++cell) {
      for (const Cell other : squares.neighbours(cell))
        if (std::min(cell, other) != cut || std::max(cell, other) != cut + 1)
          neighbours.cells.push_back(other);
      neighbours.end_list();
    }
    CHECK(geometry_of(Grid(6, 5, neighbours, make_meanings(false))) == Geometry::kOther);
  }
}

// Plays by striking out every layout that no longer fits.
bool is_cleared_slowly(const Grid& grid, std::span<const uint8_t> layout, Cell start, int mines) {
  std::vector<uint8_t> seen(grid.size(), kHidden);
  std::vector<Cell> opened;
  dig_start(grid, layout, start, seen, opened);
  for (uint64_t open = 0, safe = 0;; open = safe) {
    uint64_t closed = 0, doubted = 0;
    for (Cell cell = 0; cell < grid.size(); ++cell)
      closed |= uint64_t{seen[cell] == kHidden} << cell;
    for (uint64_t some = closed; some != 0; some = (some - 1) & closed)
      if (std::popcount(some) == mines && obeys(grid, seen, some)) doubted |= some;
    if ((safe = ~doubted) == open) return std::popcount(doubted) == mines;
    for (Cell cell = 0; cell < grid.size(); ++cell)
      if (safe >> cell & 1) seen[cell] = layout[cell];
  }
}

void check_and_generate_are_right_on_any_graph() {
  int cleared = 0, made = 0;
  for (int trial = 0; trial < 200; ++trial) {
    Random random(trial);
    const Grid grid = random_graph(random, 12, {.laws = false});
    const Cell start = 0;
    const int mines = std::min<int>(3, 11 - grid.neighbours(start).size());
    std::vector<uint8_t> layout(grid.size());
    Dealer(grid, mines, start, FirstClick::kOpening).deal(random, layout);
    Budget budget;
    const bool is_cleared = check(grid, layout, {&start, 1}, 1'000'000, budget).grade.has_value();
    CHECK(is_cleared == is_cleared_slowly(grid, layout, start, mines));
    cleared += is_cleared;
    if (!is_cleared && !grid.is_truthful()) continue;  // to give up there takes long
    Generator generator(grid, {mines, start, {}});
    const bool found = generator.generate(random, budget).found();
    CHECK(found ? is_cleared_slowly(grid, generator.layout(), start, mines) : !is_cleared);
    made += found;
  }
  CHECK(cleared > 40 && cleared < 180 && made > cleared);
}

void the_board_is_the_first_deal_that_needs_no_guess() {
  for (const Rules rules : {Rules{}, Rules{.wrap = true}, Rules{.liar = true}}) {
    const Grid grid = make_grid(12, 10, rules);
    const Request request{rules.liar ? 16 : 28, 40, {}};
    Generator generator(grid, request);
    Dealer dealer(grid, request.mines, request.start, FirstClick::kOpening);
    std::vector<uint8_t> layout(grid.size());
    for (uint64_t seed = 0; seed < 30; ++seed) {
      Random random(seed), same(seed);
      Budget budget;
      CHECK(generator.generate(random, budget).outcome == Outcome::kDrawn);
      do dealer.deal(same, layout);
      while (!check(grid, layout, {&request.start, 1}, 100'000'000, budget).grade);
      CHECK(std::ranges::equal(layout, generator.layout()));
    }
  }
}

void a_budget_stops_the_generator() {
  const Grid grid = make_grid(60, 60);
  Random random(1);
  Budget budget(300'000);
  try {
    Generator(grid, {2'000, 0, {}}).generate(random, budget);
    CHECK(false);
  } catch (const LimitReached&) {
  }
}

int main() {
  for (int rules = 0; rules < 8; ++rules) {
    const Grid grid = make_grid(9, 8, {rules % 2 == 1, rules / 2 % 2 == 1, rules >= 4});
    for (uint64_t seed = 0; seed < 5; ++seed)
      CHECK(make(grid, {10, 30, {}}, seed) == Outcome::kDrawn);
  }
  for (const Rule grade : {Rule::kSingle, Rule::kPair, Rule::kMineCount, Rule::kEnumeration})
    CHECK(make(make_grid(20, 12), {90, 0, grade}, 1) == Outcome::kRepaired);
  CHECK(make(make_grid(12, 12), {90, 78, {}}, 1) == Outcome::kRepaired);
  CHECK(make(make_grid(6, 2), {3, 0, {}}, 1) == Outcome::kNoneExists);
  CHECK(make(make_grid(6, 2, {.liar = true}), {3, 0, {}}, 1) == Outcome::kNoneFound);
  the_sieve_and_the_rival_finder_agree_with_their_twins();
  the_board_is_the_first_deal_that_needs_no_guess();
  only_true_squares_get_the_shortcuts();
  check_and_generate_are_right_on_any_graph();
  a_budget_stops_the_generator();
}
