#include "deduce/local_rules.hpp"

#include <algorithm>

namespace demine::deduce {
namespace {

// Cells that the two numbers cannot tell apart, and how many mines can lie among them.
struct Part {
  int cells;
  CountSet counts = 0;

  bool all_safe() const { return cells > 0 && counts == 1; }
  bool all_mines() const { return cells > 0 && counts == 1u << cells; }
  bool decided() const { return all_safe() || all_mines(); }
};

struct Overlap {
  Part first_only, shared, second_only;

  Overlap(const Knowledge& known, Sum first, Sum second, int shared_cells)
      : first_only{known.undecided_around(first) - shared_cells},
        shared{shared_cells},
        second_only{known.undecided_around(second) - shared_cells} {
    const CountSet first_needs = known.needs(first), second_needs = known.needs(second);
    for (int mines = 0; mines <= shared.cells; ++mines) {
      const CountSet first_rest = (first_needs >> mines) & up_to(first_only.cells);
      const CountSet second_rest = (second_needs >> mines) & up_to(second_only.cells);
      if (first_rest == 0 || second_rest == 0) continue;
      first_only.counts |= first_rest;
      shared.counts |= 1u << mines;
      second_only.counts |= second_rest;
    }
  }

  bool decides() const { return first_only.decided() || shared.decided() || second_only.decided(); }
};

void write_pair(const Knowledge& known, Sum first, Sum second, const Overlap& overlap, Step& step) {
  step.begin(Rule::kPair);
  step.clues = {first, second};
  const auto conclude = [&](Cell cell, const Part& part) {
    if (!known.is_undecided(cell)) return;
    if (part.all_safe()) step.safe.push_back(cell);
    if (part.all_mines()) step.mines.push_back(cell);
  };
  const auto around_first = known.grid().cells_of(first);
  const auto around_second = known.grid().cells_of(second);
  for (const Cell cell : around_first)
    conclude(cell, std::ranges::count(around_second, cell) ? overlap.shared : overlap.first_only);
  for (const Cell cell : around_second)
    if (!std::ranges::count(around_first, cell)) conclude(cell, overlap.second_only);
}

}  // namespace

bool find_pair(const Knowledge& known, Sum clue, Sum after, std::vector<Sum>& scratch, Step& step) {
  // Each partner is listed once for every cell that it shares.
  size_t listed = 0;
  for (const Cell cell : known.grid().cells_of(clue)) {
    if (!known.is_undecided(cell)) continue;
    const auto others = known.grid().sums_over(cell);
    if (scratch.size() < listed + others.size()) scratch.resize(listed + others.size());
    for (const Sum other : others) {
      scratch[listed] = other;
      listed += known.is_number(other) & (other > after) & (other != clue);
    }
  }
  const auto end = scratch.begin() + listed;
  std::sort(scratch.begin(), end);
  for (auto run = scratch.begin(); run != end;) {
    const Sum partner = *run;
    int shared = 0;
    for (; run != end && *run == partner; ++run) ++shared;
    if (known.grid().is_weighted()) {
      if (weigh_pair(known, clue, partner, step)) return true;
      continue;
    }
    const Overlap overlap(known, clue, partner, shared);
    if (overlap.shared.counts == 0) {
      step.clues = {clue, partner};
      throw Contradiction();
    }
    if (!overlap.decides()) continue;
    write_pair(known, clue, partner, overlap, step);
    return true;
  }
  return false;
}

}  // namespace demine::deduce
