#include <algorithm>
#include <bit>
#include <numeric>

#include "deduce/explain.hpp"
#include "deduce/solver.hpp"
#include "tests/check.hpp"

using namespace demine;
using namespace demine::deduce;
using namespace demine::testing;

struct Certain {
  uint64_t safe = 0, mines = 0;
  bool operator==(const Certain&) const = default;
  bool any() const { return (safe | mines) != 0; }
  bool holds(Certain part) const { return !(part.safe & ~safe) && !(part.mines & ~mines); }
};

Certain certain_of(const Step& step) {
  Certain certain;
  for (const Cell cell : step.safe) certain.safe |= uint64_t{1} << cell;
  for (const Cell cell : step.mines) certain.mines |= uint64_t{1} << cell;
  return certain;
}

// What some sums prove, with a total or without, by trying every layout. Nothing if none fits.
std::optional<Certain> listed(const Grid& grid, Position position, std::span<const Sum> sums,
                              std::optional<int> total) {
  uint64_t hidden = 0, known = 0, in_sums = 0;
  for (Cell cell = 0; cell < grid.size(); ++cell) {
    hidden |= uint64_t{position[cell] == kHidden} << cell;
    known |= uint64_t{position[cell] == kKnownMine} << cell;
  }
  for (const Sum sum : sums)
    for (const Cell cell : grid.cells_of(sum)) in_sums |= uint64_t{1} << cell;
  if (!total) hidden &= in_sums;
  std::optional<Certain> certain;
  for (uint64_t mines = hidden;; mines = (mines - 1) & hidden) {
    const auto fits = [&](Sum sum) { return obeys(grid, position, mines | known, sum); };
    if ((!total || std::popcount(mines | known) == *total) && std::ranges::all_of(sums, fits)) {
      const Certain before = certain.value_or(Certain{hidden, hidden});
      certain = {before.safe & ~mines, before.mines & mines};
    }
    if (mines == 0) return certain;
  }
}

std::vector<Sum> every_sum(const Grid& grid) {
  std::vector<Sum> sums(grid.sum_count());
  std::iota(sums.begin(), sums.end(), 0);
  return sums;
}

// Each step follows from its own clues and from the steps before it. Returns all that they decide.
Certain follow(const Question& question, const std::vector<Step>& steps) {
  std::vector<uint8_t> position(question.position.begin(), question.position.end());
  Certain all;
  for (const Step& step : steps) {
    const auto total = uses_total(step.rule) ? question.total : std::nullopt;
    const Certain own = certain_of(step);
    CHECK(own.any() && listed(question.grid, position, step.clues, total)->holds(own));
    for (const Cell cell : step.safe) position[cell] = kUnknown;
    for (const Cell cell : step.mines) position[cell] = kKnownMine;
    all = {all.safe | own.safe, all.mines | own.mines};
  }
  return all;
}

// Grades rest on this: once the solver is stuck, no one sum or two have anything left to tell.
void easy_rules_are_complete(const Question& question) {
  Solver solver(question.grid, question.total, question.sweep_limit);
  solver.observe(question.position);
  Budget budget;
  for (const Rule rule : {Rule::kSingle, Rule::kPair}) {
    for (Step step; solver.next(rule, budget, step);) {
      CHECK(listed(question.grid, solver.known().position(), step.clues, {}) == certain_of(step));
      for (const Cell cell : step.safe) solver.set(cell, kUnknown);
      for (const Cell cell : step.mines) solver.set(cell, kKnownMine);
    }
    const auto clues = solver.frontier();
    for (const Sum first : every_sum(question.grid)) {
      for (const Sum second : rule == Rule::kPair ? clues : std::span(&first, 1))
        CHECK(!listed(question.grid, solver.known().position(), {{first, second}}, {})->any());
    }
  }
}

// Returns whether any layout fits.
bool every_question_agrees_with_a_list(const Grid& grid, Random& random) {
  uint64_t mines = 0;
  std::vector<uint8_t> position(grid.size(), kHidden);
  for (int tries = 0; tries == 0 || (tries < 9 && !obeys(grid, position, mines)); ++tries)
    mines = random.next() & random.next() & up_to(grid.size() - 1);
  const uint32_t rarity = 2 + random.below(2);
  for (Cell cell = 0; cell < grid.size(); ++cell) {
    if (mines >> cell & 1) {
      position[cell] = random.below(8) ? kHidden : kKnownMine;
    } else if (random.below(rarity) != 0) {
      do position[cell] = static_cast<uint8_t>(random.below(kMaxShown + 1));
      while (!obeys(grid, position, mines, cell));
    }
  }
  const std::vector<uint8_t> in_view(grid.size(), kWantedIfSafe);

  bool fits = false;
  for (const auto total : {std::optional<int>(), std::optional(std::popcount(mines))}) {
    const Question question{grid, position, in_view, total, 1'000'000};
    const auto expected = listed(grid, position, every_sum(grid), total);
    if (!expected) continue;
    fits = true;
    Budget budget;
    Step safe;
    safe.safe = safe_cells(question, budget);
    CHECK(certain_of(safe).safe == expected->safe);
    CHECK(follow(question, all_steps(question, budget)) == *expected);
    const auto first = first_safe_steps(question, budget);
    CHECK(first.empty() == (expected->safe == 0));
    CHECK(first.empty() == (follow(question, first).safe == 0));
    easy_rules_are_complete(question);
  }
  return fits;
}

void a_sweep_past_its_limit_is_not_called_a_guess() {
  const Grid grid = make_grid(3, 4);
  const auto position = make_position("x1x1~1x1x~x~");
  const std::vector<uint8_t> in_view(grid.size(), 1);
  Budget budget;
  CHECK(first_safe_steps({grid, position, in_view, {}, 100'000}, budget).at(0).clues.size() == 4);
  try {
    first_safe_steps({grid, position, in_view, {}, 1}, budget);
    CHECK(false);
  } catch (const LimitReached&) {
  }
}

int main() {
  Random random(1);
  for (int rules = 0; rules < 8; ++rules) {
    const Grid grid = make_grid(5, 3, {rules % 2 == 1, rules / 2 % 2 == 1, rules >= 4});
    for (int trial = 0; trial < 40; ++trial) every_question_agrees_with_a_list(grid, random);
  }
  int fitting = 0;
  for (int trial = 0; trial < 600; ++trial)
    fitting +=
        every_question_agrees_with_a_list(random_graph(random, 4 + random.below(11)), random);
  CHECK(fitting > 500);
  a_sweep_past_its_limit_is_not_called_a_guess();
}
