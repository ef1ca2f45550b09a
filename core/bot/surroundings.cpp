#include "bot/surroundings.hpp"

#include <algorithm>

namespace demine::bot {

void Surveyor::start(const WeighedPosition& weighed) {
  weighed_ = &weighed;
  undecided_.assign(weighed.constraints().clues().size(), 0);
  beside_.assign(undecided_.size(), 0);
  touched_.resize(undecided_.size());
  for (const Group& group : weighed.constraints().groups())
    if (weighed.is_undecided(group.cells[0]))
      for (const int32_t clue : group.clues) undecided_[clue] += group.cells.size();
}

Surroundings Surveyor::around(Cell cell) {
  static constexpr Links kNoClues;
  const Constraints& constraints = weighed_->constraints();
  const auto clues_of = [&](Cell at) -> const Links& {
    const int32_t group = constraints.group_of(at);
    return group == Constraints::kNoGroup ? kNoClues : constraints.groups()[group].clues;
  };
  ShortList near;
  for (const Cell other : weighed_->grid().neighbours(cell))
    if (weighed_->is_undecided(other)) near.push_back(other);

  size_t touched_count = 0;
  const auto tally = [&](Cell at) {
    for (const int32_t clue : clues_of(at))
      if (beside_[clue]++ == 0) touched_[touched_count++] = clue;
  };
  if (weighed_->is_undecided(cell)) tally(cell);
  for (const Cell other : near) tally(other);

  Surroundings found;
  found.undecided = near.size();
  const auto is_covered = [&](int32_t clue) { return beside_[clue] == undecided_[clue]; };
  for (const Cell other : near) {
    const auto chance = static_cast<float>(weighed_->chance(other));
    const Links& clues = clues_of(other);
    found.all_safe *= 1 - chance;
    found.highest_chance = std::max(found.highest_chance, chance);
    if (clues.size() == 0)
      ++found.interior;
    else
      found.frontier_variance += chance * (1 - chance);
    if (std::any_of(clues.begin(), clues.end(), is_covered)) continue;
    ++found.loose;
    found.loose_all_safe *= 1 - chance;
    found.loose_all_mines *= chance;
  }
  for (const int32_t clue : std::span(touched_.data(), touched_count)) {
    ++found.touched_clues;
    found.covered_clues += is_covered(clue);
    found.nearly_covered_clues += beside_[clue] + 1 == undecided_[clue] && beside_[clue] > 1;
    beside_[clue] = 0;
  }
  return found;
}

}  // namespace demine::bot
