#include "bot/shortlist.hpp"

#include <algorithm>

namespace demine::bot {
namespace {

// No cell is considered whose bare score is less than this share of the best.
constexpr double kLeastShare = 0.8;

}  // namespace

void sort_by_score(std::span<Candidate> candidates) {
  std::ranges::sort(candidates, {}, [](Candidate one) { return std::pair(-one.score, one.cell); });
}

std::span<Candidate> leaders(std::span<Candidate> candidates, size_t most, double margin) {
  size_t count = std::min(most, candidates.size());
  while (count > 1 && candidates[count - 1].score < (1 - margin) * candidates[0].score) --count;
  return candidates.first(count);
}

std::span<Candidate> Shortlist::pick(const WeighedPosition& weighed, const CoinTosses& tosses) {
  weighed_ = &weighed;
  tosses_ = &tosses;
  surveyor_.start(weighed);
  bits_ = approximate_log2(std::min(weighed.layouts(), 0x1p450));
  const Grid& grid = weighed.grid();
  is_near_frontier_.assign(grid.size(), false);
  for (const Group& group : weighed.constraints().groups()) {
    for (const Cell cell : group.cells) {
      is_near_frontier_[cell] = true;
      for (const Cell other : grid.neighbours(cell)) is_near_frontier_[other] = true;
    }
  }

  candidates_.clear();
  kinds_.clear();
  least_risk_ = 1;
  double best = 0;
  for (Cell cell = 0; cell < grid.size(); ++cell) {
    if (!weighed.is_undecided(cell) || weighed.setting().is_unseen(cell) ||
        bare_score(cell) < kLeastShare * best)
      continue;
    if (!is_near_frontier_[cell] && !is_new_kind(cell)) continue;
    candidates_.push_back({cell, bare_score(cell)});
    best = std::max(best, bare_score(cell));
    least_risk_ = std::min(least_risk_, weighed.chance(cell));
  }
  std::erase_if(candidates_, [&](Candidate one) { return one.score < kLeastShare * best; });
  for (Candidate& one : candidates_) one.score *= approximate_exp(network_(traits(one.cell)));
  sort_by_score(candidates_);
  return candidates_;
}

// Far from every number, cells with as many undecided neighbours are much alike: one of each kind
// will do. Corners are few and often best, so each is its own kind.
bool Shortlist::is_new_kind(Cell cell) {
  const auto around = weighed_->grid().neighbours(cell);
  int kind = 0;
  for (const Cell other : around) kind += weighed_->position()[other] == kHidden;
  if (is_like_corner(weighed_->grid(), kind)) return true;
  if (std::ranges::count(kinds_, kind) != 0) return false;
  kinds_.push_back(kind);
  return true;
}

Traits Shortlist::traits(Cell cell) {
  const Constraints& constraints = weighed_->constraints();
  const double risk = weighed_->chance(cell);
  const Surroundings around = surveyor_.around(cell);

  // What its being safe would settle, before its number is even seen.
  int clues = 0, group_size = 0, smallest_clue = 9, filled_clues = 0;
  double least_rival = 1;
  if (const int32_t group = constraints.group_of(cell); group != Constraints::kNoGroup) {
    group_size = constraints.groups()[group].cells.size();
    for (const int32_t index : constraints.groups()[group].clues) {
      const Clue& clue = constraints.clues()[index];
      double mines = 0;
      for (const int32_t other : clue.groups) {
        const ShortList& cells = constraints.groups()[other].cells;
        if (!weighed_->is_undecided(cells[0])) continue;
        mines += cells.size() * weighed_->chance(cells[0]);
        if (other != group) least_rival = std::min(least_rival, weighed_->chance(cells[0]));
      }
      ++clues;
      smallest_clue = std::min(smallest_clue, surveyor_.undecided_cells(index));
      filled_clues += mines > surveyor_.undecided_cells(index) - 1.5;
    }
  }
  // How many cells share its risk: they are often safe together, or can follow it.
  int alike = 0;
  for (const Group& group : constraints.groups())
    if (std::abs(weighed_->chance(group.cells[0]) - risk) < 1e-9) alike += group.cells.size();

  const auto floats = [](auto... values) { return Traits{static_cast<float>(values)...}; };
  return floats(
      risk, least_risk_, weighed_->odds().interior_chance(), approximate_log2(1 + bits_),
      tosses_->spared_after(cell) / tosses_->spared(), weighed_->grid().neighbours(cell).size(),
      around.undecided, around.interior, around.interior == 0, around.loose, around.may_tell(),
      around.covered_clues, around.nearly_covered_clues, around.touched_clues,
      around.chance_to_decide(), around.may_tell() ? around.loose_all_safe : 0, around.all_safe,
      around.frontier_variance, around.highest_chance, clues, clues == 0, group_size, smallest_clue,
      filled_clues > 0, least_rival, std::min(alike, 8), std::min(constraints.interior_size(), 20),
      std::min<size_t>(constraints.clues().size(), 30));
}

}  // namespace demine::bot
