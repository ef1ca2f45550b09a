#include <algorithm>

#include "board/deal.hpp"
#include "clicks/fewest.hpp"
#include "clicks/zini.hpp"
#include "tests/check.hpp"

using namespace demine;
using namespace demine::clicks;
using namespace demine::testing;

std::vector<uint8_t> dealt(const Grid& grid, int mines, uint64_t seed) {
  std::vector<uint8_t> layout(grid.size());
  Random random(seed);
  Dealer(grid, mines, 0, FirstClick::kAny).deal(random, layout);
  return layout;
}

void no_choice_is_cheaper(Rules rules) {
  const Grid grid = make_grid(4, 3, rules);
  for (int seed = 0; seed < 12; ++seed) {
    const auto layout = dealt(grid, 2 + seed % 3, seed);
    const Graph graph = survey(grid, layout).graph;
    Choice choice(graph.size());
    int least = cost(graph, choice);
    for (int bits = 1; bits < 1 << graph.size(); ++bits) {
      for (int at = 0; at < graph.size(); ++at) choice[at] = bits >> at & 1;
      least = std::min(least, cost(graph, choice));
    }
    Budget budget;
    const Fewest fewest = fewest_clicks(grid, layout, Budget::kUnlimited, budget);
    CHECK(fewest.at_least == least && fewest.at_most == least);
  }
}

void strips_bound_the_answer(Rules rules) {
  const Grid grid = make_grid(14, 15, rules);
  const auto layout = dealt(grid, 22, 1);
  Budget budget;
  const Fewest bounds = fewest_clicks(grid, layout, 0, budget);
  const Fewest closer = fewest_clicks(grid, layout, 2'000'000, budget);
  CHECK(bounds.at_least <= closer.at_least && closer.at_least <= closer.at_most);
  CHECK(closer.at_most <= bounds.at_most);
  CHECK(bounds.at_most <= zini(grid, survey(grid, layout)).clicks);
}

int main() {
  for (const Rules rules : {Rules{}, Rules{.wrap = true}, Rules{.knight = true}}) {
    no_choice_is_cheaper(rules);
    strips_bound_the_answer(rules);
  }
}
