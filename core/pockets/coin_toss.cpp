#include "pockets/coin_toss.hpp"

#include <algorithm>
#include <cmath>
#include <set>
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

}  // namespace

bool is_coin_toss(const WeighedPosition& weighed, std::span<const Cell> dug, Budget& budget) {
  if (std::abs(weighed.chance(dug[0]) - 0.5) > 1e-9) return false;
  const Sides sides = sides_of(weighed, dug[0], budget);
  const auto is_ours = [&](Cell cell) { return std::ranges::binary_search(sides.ours, cell); };
  if (sides.ours.size() != sides.others.size() || !std::ranges::all_of(dug, is_ours)) return false;

  // Each cell that could count the side's mines, once for each that it would count.
  const auto onlookers = [&](const Cells& side) {
    std::multiset<Cell> found;
    for (const Cell cell : side)
      for (const Cell other : weighed.grid().neighbours(cell))
        if (weighed.can_show(other) && !sides.holds(other)) found.insert(other);
    return found;
  };
  // What each of the side's numbers would count, beyond what the toss itself settles.
  const auto views = [&](const Cells& side) {
    std::set<Cells> found;
    for (const Cell cell : side) {
      Cells view;
      for (const Cell other : weighed.grid().neighbours(cell))
        if (weighed.is_undecided(other) && !sides.holds(other)) view.push_back(other);
      if (!view.empty()) found.insert(view);
    }
    return found;
  };
  // Past a cut side there may be onlookers that the grid does not have.
  const auto is_unseen = [&](Cell cell) { return weighed.setting().is_unseen(cell); };
  if (std::ranges::any_of(sides.ours, is_unseen) || std::ranges::any_of(sides.others, is_unseen))
    return false;
  // What a lying number tells depends on its size, so there the views cannot be compared.
  const auto matched = weighed.grid().is_truthful() ? views(sides.ours) : std::set<Cells>();
  return onlookers(sides.ours) == onlookers(sides.others) &&
         std::ranges::includes(matched, views(sides.others));
}

}  // namespace demine::pockets
