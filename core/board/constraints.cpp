#include "board/constraints.hpp"

#include <algorithm>

namespace demine {

void Constraints::build(const Grid& grid, Position position) {
  reset(grid, position);
  for (Cell cell = 0; cell < grid.size(); ++cell)
    if (position[cell] <= kMaxShown) add_any_clue(grid, position, cell);
  for (Sum law = grid.size(); law < grid.sum_count(); ++law) add_any_clue(grid, position, law);
  form_groups();
}

void Constraints::build(const Grid& grid, Position position, std::span<const Sum> sums) {
  reset(grid, position);
  for (const Sum sum : sums)
    if (grid.is_law(sum) || position[sum] <= kMaxShown) add_any_clue(grid, position, sum);
  form_groups();
}

void Constraints::reset(const Grid& grid, Position position) {
  for (const FrontierCell& old : frontier_) group_of_[old.cell] = kNoGroup;
  group_of_.resize(position.size(), kNoGroup);
  groups_.clear();
  clues_.clear();
  frontier_.clear();
  // A term of a sum is at most one link from its clue, and one from its cell.
  if (link_room_ < 2 * grid.term_count() || links_.use_count() > 1)
    links_.reset(new Link[link_room_ = 2 * grid.term_count()]);
  next_link_ = links_.get();
  is_weighted_ = grid.is_weighted();
  int known = 0;
  int hidden = 0;
  for (const uint8_t code : position) {
    known += code == kKnownMine;
    hidden += code == kHidden;
  }
  known_mines_ = known;
  hidden_count_ = hidden;
}

inline void Constraints::add_any_clue(const Grid& grid, Position position, Sum sum) {
  is_weighted_ ? add_clue<true>(grid, position, sum) : add_clue<false>(grid, position, sum);
}

template <bool kIsWeighted>
void Constraints::add_clue(const Grid& grid, Position position, Sum sum) {
  std::array<Cell, kMaxTally> hidden;
  std::array<int8_t, kMaxTally> hidden_weights;
  int hidden_count = 0;
  int known = 0;
  int room = 0;
  const int8_t* weight = grid.weights_of(sum).data();
  for (const Cell cell : grid.cells_of(sum)) {
    const bool is_hidden = position[cell] == kHidden;
    const bool is_mine = position[cell] == kKnownMine;
    hidden[hidden_count] = cell;
    if constexpr (kIsWeighted) {
      hidden_weights[hidden_count] = *weight;
      (is_hidden ? room : known) += is_hidden || is_mine == (*weight > 0) ? std::abs(*weight) : 0;
      ++weight;
    } else {
      known += is_mine;
    }
    hidden_count += is_hidden;
  }
  const CountSet every = up_to(kIsWeighted ? room : hidden_count);
  const CountSet allowed = grid.allowed(sum, position) >> known & every;
  if (allowed == every) return;

  const auto clue = static_cast<int32_t>(clues_.size());
  clues_.push_back({sum, allowed, take_room(hidden_count)});
  for (int at = 0; at < hidden_count; ++at) {
    const Cell cell = hidden[at];
    if (group_of_[cell] == kNoGroup) {
      frontier_.push_back({cell, take_room(grid.sums_over(cell).size())});
      group_of_[cell] = static_cast<int32_t>(frontier_.size()) - 1;
    }
    frontier_[group_of_[cell]].clues.push_back({clue, kIsWeighted ? hidden_weights[at] : 1});
  }
}

void Constraints::form_groups() {
  for (const FrontierCell& member : frontier_) {
    // A group with the same clues is among the groups of any one of them.
    const Links& candidates = clues_[member.clues[0]].groups;
    const Link* found = std::find_if(candidates.begin(), candidates.end(), [&](Link link) {
      const Group& group = groups_[link];
      return group.clues.size() == member.clues.size() && group.cells.size() < kMaxNeighbours &&
             std::equal(group.clues.begin(), group.clues.end(), member.clues.begin());
    });
    auto group = static_cast<int32_t>(groups_.size());
    if (found != candidates.end()) {
      group = *found;
    } else {
      groups_.emplace_back().clues = member.clues;
      for (const Link clue : member.clues) clues_[clue].groups.push_back({group, clue.weight});
    }
    groups_[group].cells.push_back(member.cell);
    group_of_[member.cell] = group;
  }
}

}  // namespace demine
