// The sieve and its flood, against safe digs made one at a time.
#include "search/scalar_lanes.hpp"

// The engine is written in terms of those lanes, so it comes after them.
#include <map>

#include "search/solver/sieve.hpp"
#include "tests/games.hpp"

namespace {

struct Reached {
  Count twins = 0, left = 0, listed = 0, flooded = 0, remote = 0, remote_losses = 0;
};

using End = std::span<uint64_t>;

// Adds the states in which safe digs end, as pieces of `layouts`. The order of digs does not
// matter, so a dig may split off one number at a time.
void dig_safely(const Frame<1>& frame, End layouts, std::vector<End>& ends) {
  uint64_t* const first = layouts.data();
  uint64_t* const last = first + layouts.size();
  uint64_t some = 0, all = ~uint64_t{0};
  for (const uint64_t* mines = first; mines != last; ++mines) {
    some |= *mines;
    all &= *mines;
  }
  for (int cell = 0; cell < frame.cells && some != all; ++cell) {
    const uint64_t around = frame.sites[cell].around.words[0];
    if ((some >> cell & 1) || (around & some & ~all) == 0) continue;
    const int number = std::popcount(*first & around);
    uint64_t* const others = std::partition(
        first, last, [=](uint64_t mines) { return std::popcount(mines & around) == number; });
    if (others == last) continue;
    dig_safely(frame, {first, others}, ends);
    return dig_safely(frame, {others, last}, ends);
  }
  ends.push_back(layouts);
}

// Each of those is left whole, or is one layout, or is a pair that counts as a loss.
void check_sifting(Worker& worker, const Node<1>& node, Layouts layouts, Reached& reached) {
  static Sieve sieve;
  const auto flooded = [&] { return worker.team.tally()[kFlooded] + worker.tally[kFlooded]; };
  const Count before = flooded();
  const auto sifted = sieve.sift(worker, node, Sieve::kMostRows);
  CHECK(sifted || layouts.size() > Sieve::kMostRows);
  if (!sifted) return;
  reached.flooded += flooded() > before;
  const auto [lost, list, times] = *sifted;
  uint64_t remote = 0;
  node.frontier.islands.for_each([&](const auto& island) {
    if (!sifted->left.empty() && !(sifted->left[0] & island.cells).any())
      remote |= island.cells.words[0];
  });
  std::map<uint64_t, Count> left;
  for (const Bits<1>& layout : list) left[layout.words[0]] += times;
  std::vector<End> ends;
  dig_safely(*node.frame, layouts, ends);
  Count pairs = 0;
  for (const End end : ends) {
    const bool is_left = left.contains(end[0] & ~remote);
    for (const uint64_t layout : end) {
      CHECK(left.contains(layout & ~remote) == is_left && ((layout ^ end[0]) & remote) == 0);
      if (is_left) --left[layout & ~remote];
    }
    CHECK(is_left || end.size() <= 2);
    pairs += !is_left && end.size() == 2;
  }
  for (const auto& [layout, unmet] : left) CHECK(unmet == 0);
  CHECK(lost * times == pairs);
  reached.remote += times > 1;
  reached.remote_losses += times > 1 && (lost > 0 || !list.empty());
  reached.twins += lost;
  reached.left += list.size();
}

void check_games(Random& random, const Grid& grid, Reached& reached) {
  Start start(random, grid, 0, 2 + random.below(grid.size() <= 20 ? 30 : 6));
  if (start.node.layouts.count < 2) return;
  Worker& worker = start.team.leader();
  for (const uint32_t guess_percent : {5, 15, 30, 50})
    play(random, worker, start.problem, start.node, guess_percent,
         [&](const Node<1>& part, const Digs&) {
           if (part.layouts.count <= 1000)
             check_sifting(worker, part, layouts_of(worker, part.frontier), reached);
         });
}

void check_position(Random& random, const Grid& grid, Reached& reached) {
  const int digs = 3 + random.below(12);
  Start start(random, grid, digs, 2 + random.below(11));
  Worker& worker = start.team.leader();
  Node<1> node = start.node;
  if (node.layouts.count > Sieve::kMostRows) return;
  const Layouts layouts = start.layouts();
  check_sifting(worker, node, layouts, reached);

  Frame<1> frame = *node.frame;
  frame.layouts = node.frontier.joined(worker, node.undecided)
                      .list_layouts(worker.arena, frame.cells, layouts.size());
  frame.rows = rows_of(worker.arena, frame.layouts, frame.cells);
  node.frame = &frame;
  node.frontier = {};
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
    const Grid grid = random_plain_grid(random);
    check_position(random, grid, reached);
    check_games(random, grid, reached);
  }
  a_change_of_four_is_seen(reached);
  CHECK(reached.twins > 300 && reached.left > 300 && reached.listed > 100);
  CHECK(reached.flooded > 3000 && reached.remote > 300 && reached.remote_losses > 30);
}
