#include "search/search.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>

#include "board/random.hpp"
#include "search/portable_gather.hpp"
#include "tests/check.hpp"

using namespace demine;
using namespace demine::search;
using namespace demine::testing;

// Perfect play by its definition, on boards of up to 32 cells.
class PlainSolver {
 public:
  using Layouts = std::vector<uint32_t>;

  PlainSolver(const Grid& grid, Position position, int mines) {
    uint32_t flags = 0, hidden = 0;
    for (Cell cell = 0; cell < grid.size(); ++cell) {
      around_.push_back(0);
      for (const Cell other : grid.neighbours(cell)) around_.back() |= 1u << other;
      if (position[cell] == kKnownMine) flags |= 1u << cell;
      if (position[cell] == kHidden) hidden |= 1u << cell, moves.push_back(cell);
    }
    uint32_t chosen = 0;
    do {
      const uint32_t layout = chosen | flags;
      bool fits = std::popcount(layout) == mines;
      for (Cell cell = 0; fits && cell < grid.size(); ++cell)
        fits = position[cell] > kMaxShown || position[cell] == number(layout, cell);
      if (fits) layouts.push_back(layout);
    } while ((chosen = (chosen - hidden) & hidden) != 0);
  }

  Count wins_after(const Layouts& state, Cell cell, bool must_learn = false) {
    std::map<int, Layouts> parts;
    for (const uint32_t layout : state)
      if (!(layout >> cell & 1)) parts[number(layout, cell)].push_back(layout);
    Count total = 0;
    for (const auto& [shown, part] : parts)
      if (!must_learn || part.size() < state.size()) total += wins(part);
    return total;
  }

  Layouts layouts;
  std::vector<Cell> moves;

 private:
  int number(uint32_t layout, Cell cell) const { return std::popcount(layout & around_[cell]); }

  Count wins(const Layouts& state) {
    if (const auto known = wins_.find(state); known != wins_.end()) return known->second;
    Count best = 1;
    for (const Cell cell : moves) best = std::max(best, wins_after(state, cell, true));
    return wins_[state] = best;
  }

  std::vector<uint32_t> around_;
  std::map<Layouts, Count> wins_;
};

std::vector<Symmetry> flips(const Grid& grid) {
  std::vector<Symmetry> found(4);
  for (int flip = 0; flip < 4; ++flip) {
    for (Cell cell = 0; cell < grid.size(); ++cell) {
      const int row = cell / grid.width(), column = cell % grid.width();
      found[flip].push_back((flip & 1 ? grid.height() - 1 - row : row) * grid.width() +
                            (flip & 2 ? grid.width() - 1 - column : column));
    }
  }
  return found;
}

void every_route_agrees_with_the_definition() {
  Tally reached{};
  for (int trial = 0; trial < 150; ++trial) {
    Random random(trial);
    const Grid grid = make_grid(2 + random.below(4), 2 + random.below(3),
                                {.wrap = random.below(5) == 0, .knight = random.below(5) == 0});
    std::vector<uint8_t> position(grid.size());
    for (uint8_t& code : position) code = random.below(3) == 0 ? kKnownMine : 0;
    const int mines = std::count(position.begin(), position.end(), kKnownMine);
    for (Cell cell = 0; cell < grid.size(); ++cell)
      for (const Cell other : grid.neighbours(cell))
        position[cell] += position[cell] != kKnownMine && position[other] == kKnownMine;
    std::fill_n(position.begin(), std::min(grid.size(), 10), kHidden);

    PlainSolver plain(grid, position, mines);
    const auto symmetries = flips(grid);
    const Request request{position, mines, plain.moves, symmetries, Goal::kEveryMove};
    for (const std::string_view kernel : kernels()) {
      for (const int threads : {1, 3}) {
        TranspositionTable table(random.below(2) ? 256 : 1 << 20);
        const Options options{.threads = threads, .kernel = kernel, .eager = threads > 1};
        const Outcome outcome = solve(grid, request, options, table);
        CHECK(outcome.layouts == plain.layouts.size());
        for (size_t move = 0; move < plain.moves.size(); ++move) {
          const Count wins = plain.wins_after(plain.layouts, plain.moves[move]);
          CHECK(outcome.move_wins[move].at_least == wins &&
                outcome.move_wins[move].at_most == wins);
        }
        for (int event = 0; event < kEventKinds; ++event) reached[event] += outcome.tally[event];
      }
    }
  }
  for (const uint64_t uses : reached) CHECK(uses > 0);
}

Outcome solve_untouched(int width, int height, int mines, const Options& options) {
  const Grid grid = make_grid(width, height);
  const std::vector<uint8_t> position(grid.size(), kHidden);
  std::vector<Cell> moves((grid.size() + 1) / 2);
  std::iota(moves.begin(), moves.end(), 0);
  TranspositionTable table(64 << 20);
  return solve(grid, {position, mines, moves, flips(grid)}, options, table);
}

void threads_share_a_growing_table() {
  for (const std::string_view kernel : kernels()) {
    const Wins wins = solve_untouched(5, 4, 5, {.threads = 4, .kernel = kernel}).wins;
    CHECK(wins.at_least == 6998 && wins.at_most == 6998);
  }
}

void limits_leave_true_bounds() {
  for (const int threads : {1, 3}) {
    for (uint64_t work = 1000; work < 300'000; work *= 3) {
      const Outcome outcome = solve_untouched(5, 4, 5, {.threads = threads, .work_limit = work});
      CHECK(outcome.stop == Stop::kWork);
      CHECK(outcome.wins.at_least <= 6998 && outcome.wins.at_most >= 6998);
    }
    const Outcome outcome =
        solve_untouched(6, 6, 6, {.threads = threads, .working_bytes = 100'000});
    CHECK(outcome.stop == Stop::kMemory);
    CHECK(outcome.wins.at_least <= 1369150 && outcome.wins.at_most >= 1369150);
  }
}

void wide_masks_agree_with_each_other() {
  const Wins vector = solve_untouched(35, 2, 2, {.threads = 2}).wins;
  const Wins scalar = solve_untouched(35, 2, 2, {.kernel = "scalar", .eager = true}).wins;
  CHECK(vector.at_least == vector.at_most && vector.at_least == scalar.at_least);
}

void portable_gathering_keeps_the_selected_bits() {
  Random random(1);
  for (int trial = 0; trial < 10'000; ++trial) {
    const uint64_t word = random.next();
    const uint64_t mask = trial % 2 ? random.next() & random.next() : random.next() | random.next();
    uint64_t expected = 0;
    for (int bit = 63; bit >= 0; --bit)
      if (mask >> bit & 1) expected = expected << 1 | (word >> bit & 1);
    CHECK(PortableGatherer(mask)(word) == expected);
  }
}

int main() {
  every_route_agrees_with_the_definition();
  threads_share_a_growing_table();
  limits_leave_true_bounds();
  wide_masks_agree_with_each_other();
  portable_gathering_keeps_the_selected_bits();
}
