// States of the search for its tests to look at: random positions, and random play from them.
#pragma once

#include "search/solver/first_node.hpp"
#include "search/solver/split.hpp"
#include "tests/check.hpp"

using namespace demine;
using namespace demine::search;
using namespace demine::testing;

namespace {

using Layouts = std::vector<uint64_t>;

// In ascending order.
inline Layouts layouts_of(Worker& worker, const Frontier<1>& frontier) {
  const Arena::Scope scope(worker.arena);
  Layouts layouts;
  frontier.joined(worker, frontier.islands.cells()).for_each_layout(worker.arena, [&](Bits<1> one) {
    layouts.push_back(one.words[0]);
  });
  std::ranges::sort(layouts);
  return layouts;
}

inline Grid random_plain_grid(Random& random) {
  if (random.below(3) == 0) return shaded(random_graph(random, 6 + random.below(20)), 1, 1);
  const bool fills_a_word = random.below(8) == 0;
  const int width = fills_a_word ? 8 : 3 + random.below(6);
  const int height = fills_a_word ? 8 : 3 + random.below(4);
  return make_grid(width, height, {.wrap = random.below(8) == 0, .knight = random.below(8) == 0});
}

// A position with at most so many cells dug and mines, and its first state.
class Start {
 public:
  Start(Random& random, const Grid& grid, int digs, int mines, int unread_percent = 25)
      : position_(grid.size(), kHidden),
        problem(grid, deal(random, grid, digs, mines, unread_percent), 1 << 28, budget_),
        team({}, table_, problem.cells, {}),
        node(first_node<1>(team.leader(), problem)) {}

  // From the problem's own fillings, which have no islands.
  Layouts layouts() {
    std::vector<Bits<1>> fillings;
    for (const uint64_t filling : problem.fillings) fillings.push_back({{filling}});
    Frontier<1> frontier{fillings, {}, problem.mines};
    for (const int cell : problem.interior) frontier.interior.add(cell);
    return layouts_of(team.leader(), frontier);
  }

 private:
  Request deal(Random& random, const Grid& grid, int digs, int mines, int unread_percent) {
    std::vector<uint8_t> is_mine(grid.size());
    for (; mines > 0; --mines) is_mine[random.below(grid.size())] = true;
    for (; digs > 0; --digs) {
      const Cell cell = random.below(grid.size());
      if (is_mine[cell] || position_[cell] != kHidden) continue;
      int sum = 0;
      for (const Cell other : grid.neighbours(cell)) sum += is_mine[other] * grid.weight(other);
      const bool is_unread = static_cast<int>(random.below(100)) < unread_percent;
      position_[cell] = is_unread ? kUnknown : static_cast<uint8_t>(std::abs(sum));
      if (is_unread) unread_.push_back(cell);
    }
    const auto total = static_cast<int>(std::ranges::count(is_mine, 1));
    return {.position = position_, .mines = total, .moves = {}, .unread = unread_};
  }

  std::vector<uint8_t> position_;
  std::vector<Cell> unread_;
  Budget budget_;
  TranspositionTable table_{1 << 12};

 public:
  const Problem problem;
  Team team;
  const Node<1>& node;
};

struct Dug {
  int cell, mines_around;
};
using Digs = std::vector<Dug>;

// Plays to the end, and calls visit(part that is not surveyed, digs) for each part on the way.
template <class Visit>
void play(Random& random, Worker& worker, const Problem& problem, const Node<1>& node,
          uint32_t guess_percent, const Visit& visit, Digs digs = {}) {
  const Arena::Scope scope(worker.arena);
  const bool is_safe = node.pending.any() && random.below(100) >= guess_percent;
  const std::span<const int> cells = members(worker.arena, is_safe ? node.pending : node.undecided);
  const int cell = cells[random.below(cells.size())];
  const int known = (node.frame->sites[cell].around & node.mined).count();
  const Split<1> split(worker, problem, node, cell);
  digs.push_back({cell, 0});
  Node<1> part;
  std::vector<int> numbers;
  for (int number = 0; number <= split.most(); ++number) {
    if (split.layouts(number) <= 1) continue;
    numbers.push_back(number);
    split.outline(number, part);
    digs.back().mines_around = known + number;
    visit(part, digs);
  }
  if (numbers.empty()) return;
  const int number = numbers[random.below(numbers.size())];
  split.take(worker, problem, number, part);
  digs.back().mines_around = known + number;
  play(random, worker, problem, part, guess_percent, visit, digs);
}

}  // namespace
