#include <algorithm>

#include "board/budget.hpp"
#include "board/random.hpp"
#include "tests/check.hpp"

using namespace demine;
using namespace demine::testing;

void neighbours_are_mutual_and_distinct(const Grid& grid) {
  for (Cell cell = 0; cell < grid.size(); ++cell) {
    Cell previous = -1;
    for (const Cell other : grid.neighbours(cell)) {
      const auto back = grid.neighbours(other);
      CHECK(other > previous && other != cell);
      CHECK(std::count(back.begin(), back.end(), cell) == 1);
      previous = other;
    }
  }
}

void bounded_draws_are_uniform() {
  Random random(1);
  std::array<int, 7> seen{};
  for (int draw = 0; draw < 70'000; ++draw) ++seen.at(random.below(7));
  for (const int count : seen) CHECK(count > 9'600 && count < 10'400);
}

void a_budget_ends_just_past_its_limit() {
  Budget budget(10);
  try {
    for (;;) budget.spend(1);
  } catch (const LimitReached&) {
    CHECK(budget.spent() == 11);
  }
}

int main() {
  for (int width = 1; width <= 6; ++width)
    for (int height = 1; height <= 6; ++height)
      for (const bool wrap : {false, true})
        for (const bool knight : {false, true})
          neighbours_are_mutual_and_distinct(make_grid(width, height, {wrap, knight, false}));
  bounded_draws_are_uniform();
  a_budget_ends_just_past_its_limit();
}
