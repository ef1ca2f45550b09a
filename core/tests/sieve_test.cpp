// The sieve and a frontier's counts, against their definitions, one layout at a time.
#include "search/scalar_lanes.hpp"

// The engine is written in terms of those lanes, so it comes after them.
#include <map>
#include <set>

#include "search/solver/first_node.hpp"
#include "search/solver/sieve.hpp"
#include "search/solver/split.hpp"
#include "tests/check.hpp"

using namespace demine;
using namespace demine::search;
using namespace demine::testing;

namespace {

using Layouts = std::vector<uint64_t>;

struct Reached {
  Count twins = 0, left = 0, listed = 0, many_fillings = 0, flooded = 0;
};

// Adds the states in which safe digs end.
void dig_safely(const Frame<1>& frame, const Layouts& layouts, std::vector<Layouts>& ends) {
  for (int cell = 0; cell < frame.cells; ++cell) {
    if (std::ranges::any_of(layouts, [&](uint64_t mines) { return mines >> cell & 1; })) continue;
    std::map<int, Layouts> parts;
    for (const uint64_t mines : layouts)
      parts[std::popcount(mines & frame.sites[cell].around.words[0])].push_back(mines);
    if (parts.size() == 1) continue;
    for (const auto& [number, part] : parts) dig_safely(frame, part, ends);
    return;
  }
  ends.push_back(layouts);
}

// Each of those is left whole, or is one layout, or is a pair that counts as a loss.
void check_sifting(Worker& worker, const Node<1>& node, const Layouts& layouts, Reached& reached) {
  static Sieve sieve;
  worker.report();
  const auto flooded = [&] { return worker.team.tally()[kFlooded] + worker.tally[kFlooded]; };
  const Count before = flooded();
  const auto sifted = sieve.sift(worker, node, Sieve::kMostRows);
  CHECK(sifted || layouts.size() > Sieve::kMostRows);
  if (!sifted) return;
  reached.flooded += flooded() > before;
  const auto [lost, list] = *sifted;
  std::multiset<uint64_t> left;
  for (const Bits<1>& layout : list) left.insert(layout.words[0]);
  std::vector<Layouts> ends;
  dig_safely(*node.frame, layouts, ends);
  Count pairs = 0;
  for (const Layouts& end : ends) {
    const bool is_left = left.contains(end[0]);
    for (const uint64_t layout : end) CHECK(left.erase(layout) == size_t{is_left});
    CHECK(is_left || end.size() <= 2);
    pairs += !is_left && end.size() == 2;
  }
  CHECK(left.empty() && lost == pairs);
  reached.twins += lost;
  reached.left += list.size();
}

Layouts layouts_of(Worker& worker, const Node<1>& node) {
  Layouts layouts;
  node.frontier.for_each_layout(worker.arena,
                                [&](Bits<1> one) { layouts.push_back(one.words[0]); });
  return layouts;
}

// Digs at random, and sifts the parts on the way before they are surveyed.
void check_game(Random& random, Worker& worker, const Problem& problem, const Node<1>& node,
                Reached& reached) {
  const Arena::Scope scope(worker.arena);
  const bool is_safe = node.pending.any() && random.below(8) != 0;
  const std::span<const int> cells = members(worker.arena, is_safe ? node.pending : node.undecided);
  const Split<1> split(worker, problem, node, cells[random.below(cells.size())]);
  Node<1> part;
  std::vector<int> numbers;
  for (int number = 0; number <= split.most(); ++number) {
    if (split.layouts(number) <= 1) continue;
    numbers.push_back(number);
    split.outline(number, part);
    if (split.layouts(number) <= 1000)
      check_sifting(worker, part, layouts_of(worker, part), reached);
  }
  if (numbers.empty()) return;
  split.take(worker, problem, numbers[random.below(numbers.size())], part);
  check_game(random, worker, problem, part, reached);
}

void check_games(Random& random, const Grid& grid, Reached& reached) {
  const std::vector<uint8_t> position(grid.size(), kHidden);
  const int mines = 1 + random.below(std::min(7, grid.size() - 1));
  Budget budget;
  const Problem problem(grid, {.position = position, .mines = mines, .moves = {}}, 1 << 28, budget);
  TranspositionTable table(1 << 12);
  Team team({}, table, problem.cells, {});
  const Node<1>& node = first_node<1>(team.leader(), problem);
  for (int game = 0; game < 8; ++game) check_game(random, team.leader(), problem, node, reached);
}

void check_position(Random& random, const Grid& grid, Reached& reached) {
  std::vector<uint8_t> position(grid.size(), kHidden), is_mine(grid.size());
  for (int more = 2 + random.below(11); more > 0; --more) is_mine[random.below(grid.size())] = true;
  const auto mines = static_cast<int>(std::ranges::count(is_mine, 1));
  std::vector<Cell> unread;
  for (int dig = 3 + random.below(12); dig > 0; --dig) {
    const Cell cell = random.below(grid.size());
    if (is_mine[cell] || position[cell] != kHidden) continue;
    int sum = 0;
    for (const Cell other : grid.neighbours(cell)) sum += is_mine[other];
    position[cell] = random.below(3) ? static_cast<uint8_t>(sum) : kUnknown;
    if (position[cell] == kUnknown) unread.push_back(cell);
  }

  Budget budget;
  const Request request{.position = position, .mines = mines, .moves = {}, .unread = unread};
  const Problem problem(grid, request, 1 << 28, budget);
  TranspositionTable table(1 << 12);
  Team team({}, table, problem.cells, {});
  Worker& worker = team.leader();
  Node<1> node = first_node<1>(worker, problem);
  if (node.layouts.count > 100000) return;
  const Layouts layouts = layouts_of(worker, node);
  for (const int cell : node.undecided) {
    const auto has_mine = [&](uint64_t layout) { return layout >> cell & 1; };
    CHECK(node.mines[cell] == static_cast<Count>(std::ranges::count_if(layouts, has_mine)));
  }
  reached.many_fillings += node.frontier.fillings.size() > 4 * CellTally<1>::kMostSets;
  if (layouts.size() > Sieve::kMostRows) return;
  check_sifting(worker, node, layouts, reached);

  Frame<1> frame = *node.frame;
  frame.layouts = node.frontier.list_layouts(worker.arena, frame.cells, layouts.size());
  frame.rows = rows_of(worker.arena, frame.layouts, frame.cells);
  node.frame = &frame;
  node.frontier.fillings = {};
  node.layouts = Selection::first(worker.arena, layouts.size(), frame.layouts.blocks);
  check_sifting(worker, node, layouts, reached);
  ++reached.listed;
}

// Cell 8 is safe, and shows 4 in one layout and 0 in the other. No other cell sees a mine.
void a_change_of_four_is_seen(Reached& reached) {
  std::array<Frame<1>::Site, 9> sites{};
  for (int cell = 0; cell < 4; ++cell) sites[cell].around = Bits<1>::only(8);
  sites[8].around = Bits<1>::first(4);
  Frame<1> frame{};
  frame.cells = 9;
  frame.sites = sites;
  const std::array<Bits<1>, 2> fillings{{{{0x0f}}, {{0xf0}}}};
  Node<1> node{};
  node.frame = &frame;
  node.frontier = {fillings, {}, 4};
  node.layouts.count = 2;
  node.undecided = Bits<1>::first(8);
  TranspositionTable table(1 << 12);
  Team team({}, table, 9, {});
  check_sifting(team.leader(), node, {0x0f, 0xf0}, reached);
}

}  // namespace

int main() {
  Reached reached;
  for (int trial = 0; trial < 1000; ++trial) {
    Random random(trial);
    const int width = 3 + random.below(6), height = 3 + random.below(4);
    const bool wrap = random.below(8) == 0, knight = random.below(8) == 0;
    const Grid grid = make_grid(width, height, {.wrap = wrap, .knight = knight});
    check_position(random, grid, reached);
    check_games(random, grid, reached);
    check_games(random, shaded(random_graph(random, 6 + random.below(20)), 1, 1), reached);
  }
  a_change_of_four_is_seen(reached);
  CHECK(reached.twins > 300 && reached.left > 300 && reached.listed > 100);
  CHECK(reached.many_fillings >= 3 && reached.flooded > 10000);
}
