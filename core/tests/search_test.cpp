#include "search/search.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>

#include "board/deal.hpp"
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

  PlainSolver(const Grid& grid, Position position, int mines, std::span<const Cell> unread = {})
      : moves(unread.begin(), unread.end()), grid_(grid) {
    uint32_t flags = 0, hidden = 0;
    for (Cell cell = 0; cell < grid.size(); ++cell) {
      if (position[cell] == kKnownMine) flags |= 1u << cell;
      if (position[cell] == kHidden) hidden |= 1u << cell, moves.push_back(cell);
    }
    uint32_t chosen = 0;
    do {
      const uint32_t layout = chosen | flags;
      if (std::popcount(layout) == mines && obeys(grid, position, layout))
        layouts.push_back(layout);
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
  int number(uint32_t layout, Cell cell) const {
    int sum = 0;
    for (const Cell other : grid_.neighbours(cell))
      if (layout >> other & 1) sum += grid_.weight(other);
    return std::abs(sum);
  }

  Count wins(const Layouts& state) {
    if (const auto known = wins_.find(state); known != wins_.end()) return known->second;
    Count best = 1;
    for (const Cell cell : moves) best = std::max(best, wins_after(state, cell, true));
    return wins_[state] = best;
  }

  const Grid& grid_;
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
  std::erase_if(found, [&](const Symmetry& images) { return !grid.is_symmetry(images); });
  return found;
}

// Every kernel, alone and in a team, must give each move's wins. `kept` has the grid's other
// states.
void check_routes(Random& random, const Grid& grid, Position position, int mines,
                  std::span<const Cell> unread, TranspositionTable& kept, Tally& reached) {
  PlainSolver plain(grid, position, mines, unread);
  const auto symmetries = flips(grid);
  const Request request{position, mines, plain.moves, symmetries, Goal::kEveryMove, 0, unread};
  std::vector<Count> wins;
  for (const Cell move : plain.moves) wins.push_back(plain.wins_after(plain.layouts, move));
  const auto check = [&](const Options& options, TranspositionTable& table) {
    const Outcome outcome = solve(grid, request, options, table);
    CHECK(outcome.layouts == plain.layouts.size());
    for (size_t move = 0; move < wins.size(); ++move)
      CHECK(outcome.move_wins[move].at_least == wins[move] &&
            outcome.move_wins[move].at_most == wins[move]);
    for (int event = 0; event < kEventKinds; ++event) reached[event] += outcome.tally[event];
  };
  check({.eager = true}, kept);
  for (const std::string_view kernel : kernels()) {
    const int threads = random.below(2) ? 1 : 3;
    TranspositionTable table(random.below(2) ? 256 : 1 << 16);
    check({.threads = threads, .kernel = kernel, .eager = threads > 1}, table);
  }
}

// Positions that hide the same cells and share a table, so that a key which says too little shows.
void check_grid(Random& random, const Grid& grid, int positions, Tally& reached) {
  const int hidden = std::min<int>(grid.size(), 6 + random.below(4));
  const uint32_t density = 2 + random.below(4), usual = static_cast<uint32_t>(random.next());
  TranspositionTable kept(1 << 18);
  for (int tries = 0; positions > 0 && tries < 100; ++tries) {
    std::vector<Cell> mines, unread;
    uint32_t layout = 0;
    for (Cell cell = 0; cell < grid.size(); ++cell) {
      const bool is_usual = cell >= hidden && random.below(4) != 0;
      if (is_usual ? usual >> cell & 1 : random.below(8) < density)
        mines.push_back(cell), layout |= 1u << cell;
    }
    std::vector<uint8_t> position(grid.size());
    lay_sums(grid, mines, position);
    for (Cell cell = 0; cell < grid.size(); ++cell) {
      if (cell < hidden) {
        position[cell] = kHidden;
      } else if (position[cell] == kMine) {
        position[cell] = kKnownMine;
      } else if (random.below(2)) {
        position[cell] = kUnknown;
        if (random.below(3) == 0) unread.push_back(cell);
      }
    }
    if (!obeys(grid, position, layout)) continue;
    check_routes(random, grid, position, static_cast<int>(mines.size()), unread, kept, reached);
    --positions;
  }
}

void check_seed(int seed, Tally& plain, Tally& other) {
  Random random(seed);
  const int width = 2 + random.below(4), height = 2 + random.below(3);
  const bool wrap = random.below(5) == 0, knight = random.below(5) == 0;
  check_grid(random, make_grid(width, height, {.wrap = wrap, .knight = knight}), 2, plain);
  const Grid squares = make_grid(width, height);
  check_grid(random, random.below(3) ? shaded(squares, -1, 1) : shaded(squares, 1, 2), 2, other);
  check_grid(random, random_graph(random, 6 + random.below(10), {.lies = false}), 2, other);

  // A board two cells wide is full of 50/50s, which laws can tie to each other.
  std::vector<Law> laws;
  for (const Cell first : {0, 2})
    if (first == 0 || random.below(2))
      laws.push_back(
          {{first, first + 1, Cell(4 + random.below(4))}, {1, -1, 1}, 1 + random.below(15)});
  check_grid(random, shaded(make_grid(2, 5), 1, 1, laws), 1, other);
}

void every_route_agrees_with_the_definition(int first, int seeds) {
  Tally plain{}, other{};
  for (int seed = first; seed < first + seeds; ++seed) check_seed(seed, plain, other);
  // Rare cases: a 50/50 that a law resolves, states that only a law tells apart, and a 50/50 whose
  // two numbers confuse different sums.
  for (const int seed : {170, 718, 1192}) check_seed(seed, plain, other);
  for (int event = 0; event < kEventKinds; ++event) CHECK(plain[event] > 0 && other[event] > 0);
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

// The arguments, for a longer run, are the first seed and the number of them.
int main(int count, char** arguments) {
  every_route_agrees_with_the_definition(count > 2 ? std::atoi(arguments[1]) : 0,
                                         count > 2 ? std::atoi(arguments[2]) : 60);
  threads_share_a_growing_table();
  limits_leave_true_bounds();
  wide_masks_agree_with_each_other();
  portable_gathering_keeps_the_selected_bits();
}
