#include "generate/repair.hpp"

#include <algorithm>

namespace demine::generate {

Repairer::Repairer(const Grid& grid, const Dealer& dealer, Playthrough& playthrough,
                   std::span<uint8_t> layout, Random& random)
    : grid_(grid),
      dealer_(dealer),
      playthrough_(playthrough),
      known_(playthrough.solver().known()),
      layout_(layout),
      random_(random) {}

bool Repairer::clear_the_way(Rule hardest, Budget& budget) {
  for (int moves = 4 * grid_.size(); moves > 0; --moves) {
    const auto spot = choose_spot(budget);
    if (!spot) return false;
    if (const auto partner = choose_partner(*spot)) swap(*spot, *partner);
    if (playthrough_.resume(layout_, hardest, budget)) return true;
  }
  return false;
}

void Repairer::bring_mines_together() {
  choices_.clear();
  for (const Cell cell : dealer_.places())
    if (is_mine(cell)) choices_.push_back(cell);
  if (choices_.empty()) return;
  const Cell from = any_of(choices_);
  Cell to = any_of(choices_);
  if (to == from) to = any_of(dealer_.places());
  for (int steps = 0; steps < 2 && !grid_.neighbours(to).empty(); ++steps)
    to = any_of(grid_.neighbours(to));
  if (!is_mine(to) && may_be_mine(to)) dealer_.move_mine(from, to, random_, layout_);
}

std::optional<Cell> Repairer::choose_spot(Budget& budget) {
  const auto frontier = playthrough_.solver().frontier();
  choices_.clear();
  if (!frontier.empty()) {
    const bool too_many_ahead = int64_t{known_.mines_left()} * std::ssize(dealer_.places()) >
                                int64_t{*known_.total()} * known_.undecided();
    Cell spot = 0;
    for (int tries = 0; tries < 4; ++tries) {
      choices_.clear();
      for (const Cell cell : grid_.neighbours(any_of(frontier)))
        if (known_.is_undecided(cell)) choices_.push_back(cell);
      spot = any_of(choices_);
      if (is_mine(spot) != too_many_ahead) break;
    }
    return spot;
  }
  budget.spend(grid_.size() / 4);
  for (const Cell cell : dealer_.places())
    if (known_.is_mine(cell) && known_.undecided_around(cell) > 0) choices_.push_back(cell);
  if (choices_.empty()) return std::nullopt;
  return any_of(choices_);
}

std::optional<Cell> Repairer::choose_partner(Cell spot) {
  std::optional<Cell> decided;
  for (int tries = 0; tries < 64; ++tries) {
    const Cell cell = any_of(dealer_.places());
    if (is_mine(cell) == is_mine(spot)) continue;
    if (known_.is_undecided(cell)) return cell;
    decided = cell;
  }
  return decided;
}

void Repairer::swap(Cell one, Cell other) {
  deduce::Solver& solver = playthrough_.solver();
  if (!is_mine(one)) std::swap(one, other);
  dealer_.move_mine(one, other, random_, layout_);
  for (const Cell cell : {one, other}) solver.set(cell, kHidden);
  for (const Cell cell : {one, other})
    for (const Cell neighbour : grid_.neighbours(cell))
      if (known_.is_number(neighbour)) solver.set(neighbour, layout_[neighbour]);
}

bool Repairer::may_be_mine(Cell cell) const {
  return std::ranges::binary_search(dealer_.places(), cell);
}

Cell Repairer::any_of(std::span<const Cell> cells) {
  return cells[random_.below(static_cast<uint32_t>(cells.size()))];
}

}  // namespace demine::generate
