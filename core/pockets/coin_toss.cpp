#include "pockets/coin_toss.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace demine::pockets {
namespace {

using Cells = std::vector<Cell>;

// In every layout, all of one side are mines and all of the other are safe.
struct Sides {
  Cells ours, others;

  bool holds(Cell cell) const {
    return std::ranges::binary_search(ours, cell) || std::ranges::binary_search(others, cell);
  }
};

Sides sides_of(const WeighedPosition& weighed, Cell first, Budget& budget) {
  const auto supposing = [&](uint8_t code) {
    WeighedPosition supposed(weighed.setting());
    supposed.assign(weighed);
    supposed.set(first, code);
    supposed.weigh(budget);
    return supposed;
  };
  const WeighedPosition if_safe = supposing(kUnknown), if_mine = supposing(kKnownMine);
  Sides sides;
  for (Cell cell = 0; cell < weighed.grid().size(); ++cell) {
    if (if_safe.chance(cell) == 0 && if_mine.is_mine(cell)) sides.ours.push_back(cell);
    if (if_safe.is_mine(cell) && if_mine.chance(cell) == 0) sides.others.push_back(cell);
  }
  return sides;
}

// What a number or a law is made of.
struct Terms {
  int known = 0, ours = 0, others = 0;  // what the proved mines add, and each side
  Cells rest;                           // its other undecided cells
  int falls = 0, rises = 0;             // the most that those can take away, and add

  Terms(const WeighedPosition& weighed, const Sides& sides, Sum sum) {
    const int8_t* next_weight = weighed.grid().weights_of(sum).data();
    for (const Cell cell : weighed.grid().cells_of(sum)) {
      const int weight = *next_weight++;
      if (sides.holds(cell)) {
        (std::ranges::binary_search(sides.ours, cell) ? ours : others) += weight;
      } else if (weighed.is_undecided(cell)) {
        rest.push_back(cell);
        (weight < 0 ? falls : rises) += std::abs(weight);
      } else if (weighed.is_mine(cell)) {
        known += weight;
      }
    }
  }
};

// Whether a sum could differ between twins in a way that shows, or that breaks a law.
bool tells_apart(const WeighedPosition& weighed, const Sides& sides, Sum sum) {
  const bool is_law = weighed.grid().is_law(sum);
  if (!is_law && (!weighed.can_show(sum) || sides.holds(sum))) return false;
  const Terms terms(weighed, sides, sum);
  if (terms.ours == terms.others) return false;
  // If the toss alone settles it, a law allows both sums, and a number may hide a change of sign.
  return !terms.rest.empty() ||
         (!is_law && terms.known + terms.ours != -terms.known - terms.others);
}

// Whether some number of our side tells all that this cell of the other side would.
bool is_matched(const WeighedPosition& weighed, const Sides& sides, Cell cell) {
  const Terms theirs(weighed, sides, cell);
  if (theirs.rest.empty()) return true;
  // What a lying number tells depends on its size, so two of them cannot be compared.
  if (!weighed.grid().is_truthful()) return false;
  return std::ranges::any_of(sides.ours, [&](Cell own_cell) {
    const Terms own(weighed, sides, own_cell);
    const int settled = own.known + own.others;
    const bool keeps_its_sign = settled >= own.falls || -settled >= own.rises;
    return own.rest == theirs.rest && (keeps_its_sign || settled == theirs.known + theirs.ours);
  });
}

}  // namespace

bool is_coin_toss(const WeighedPosition& weighed, std::span<const Cell> dug, Budget& budget) {
  if (std::abs(weighed.chance(dug[0]) - 0.5) > 1e-9) return false;
  const Sides sides = sides_of(weighed, dug[0], budget);
  const auto is_ours = [&](Cell cell) { return std::ranges::binary_search(sides.ours, cell); };
  if (sides.ours.size() != sides.others.size() || !std::ranges::all_of(dug, is_ours)) return false;

  for (const Cells* side : {&sides.ours, &sides.others}) {
    for (const Cell cell : *side) {
      // Past a cut side there may be onlookers that the grid does not have.
      if (weighed.setting().is_unseen(cell)) return false;
      for (const Sum sum : weighed.grid().sums_over(cell))
        if (tells_apart(weighed, sides, sum)) return false;
    }
  }
  return std::ranges::all_of(sides.others,
                             [&](Cell cell) { return is_matched(weighed, sides, cell); });
}

}  // namespace demine::pockets
