// What fillings and islands say of a state, against a list of its layouts, through random games.
#include "search/scalar_lanes.hpp"

// The engine is written in terms of those lanes, so it comes after them.
#include "tests/games.hpp"

namespace {

using Cells = Bits<1>;

struct Reached {
  Count many_fillings = 0, islands = 0, first_islands = 0;
};

void check_cell(const Node<1>& node, const Layouts& layouts, int cell) {
  std::set<int> numbers;
  Cells beside_it, instead;
  Count mines = 0;
  for (const uint64_t word : layouts) {
    const Cells layout{{word}};
    mines += layout.has(cell);
    (layout.has(cell) ? beside_it : instead) |= layout;
    if (!layout.has(cell)) numbers.insert((layout & node.frame->sites[cell].around).count());
  }
  CHECK(node.undecided.has(cell) == (0 < mines && mines < layouts.size()));
  CHECK(node.pending.has(cell) == (mines == 0 && numbers.size() > 1));
  if (!node.undecided.has(cell)) return;
  CHECK(node.mines[cell] == mines && node.is_live(cell) == (numbers.size() > 1));
  const Cells others = node.undecided - Cells::only(cell);
  CHECK(node.safe_with(cell, others) == others - instead);
  for (const int other : others) CHECK(node.can_both_be_mines(cell, other) == beside_it.has(other));
}

void check_state(Worker& worker, const Problem& problem, Node<1> node, const Layouts& layouts,
                 Reached& reached) {
  CHECK(node.layouts.count == layouts.size() && layouts_of(worker, node.frontier) == layouts);
  CHECK(std::ranges::binary_search(layouts, node.frontier.any_layout().words[0]));
  node.find_floors(worker, problem);
  for (int cell = 0; cell < node.frame->cells; ++cell) check_cell(node, layouts, cell);
  reached.many_fillings += node.frontier.fillings.size() > 2 * CellTally<1>::kMostSets;
  reached.islands += node.frontier.islands.ways() > 24;
}

void check_games(Random& random, const Grid& grid, Reached& reached) {
  const int digs = random.below(4);
  Start start(random, grid, digs, 2 + random.below(grid.size() <= 20 ? 40 : 9));
  Worker& worker = start.team.leader();
  if (start.node.layouts.count < 2 || start.node.layouts.count > 30000) return;
  const Layouts layouts = start.layouts();
  check_state(worker, start.problem, start.node, layouts, reached);
  reached.first_islands += start.node.frontier.islands.any();
  play(random, worker, start.problem, start.node, 50, [&](const Node<1>& part, const Digs& digs) {
    Node<1> node = part;
    node.undecided_sums = {};
    node.survey(worker, start.problem);
    Layouts fitting = layouts;
    for (const Dug& dug : digs)
      std::erase_if(fitting, [&](uint64_t word) {
        const Cells layout{{word}}, around = node.frame->sites[dug.cell].around;
        return layout.has(dug.cell) || (layout & around).count() != dug.mines_around;
      });
    check_state(worker, start.problem, node, fitting, reached);
  });
}

}  // namespace

int main() {
  Reached reached;
  for (int trial = 0; trial < 1000; ++trial) {
    Random random(trial);
    check_games(random, random_plain_grid(random), reached);
  }
  CHECK(reached.many_fillings >= 3 && reached.islands > 100 && reached.first_islands > 30);
}
