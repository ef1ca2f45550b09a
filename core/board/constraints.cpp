#include "board/constraints.hpp"

#include <algorithm>

namespace demine {

void Constraints::build(const Grid& grid, Position position) {
  reset(position);
  for (Cell cell = 0; cell < grid.size(); ++cell)
    if (position[cell] <= kMaxShown) add_clue(grid, position, cell);
  form_groups();
}

void Constraints::build(const Grid& grid, Position position, std::span<const Cell> numbers) {
  reset(position);
  for (const Cell cell : numbers)
    if (position[cell] <= kMaxShown) add_clue(grid, position, cell);
  form_groups();
}

void Constraints::reset(Position position) {
  for (const FrontierCell& old : frontier_) group_of_[old.cell] = kNoGroup;
  group_of_.resize(position.size(), kNoGroup);
  groups_.clear();
  clues_.clear();
  frontier_.clear();
  int known = 0;
  int hidden = 0;
  for (const uint8_t code : position) {
    known += code == kKnownMine;
    hidden += code == kHidden;
  }
  known_mines_ = known;
  hidden_count_ = hidden;
}

void Constraints::add_clue(const Grid& grid, Position position, Cell cell) {
  std::array<Cell, kMaxNeighbours> hidden;
  int hidden_count = 0;
  int known = 0;
  for (const Cell other : grid.neighbours(cell)) {
    hidden[hidden_count] = other;
    hidden_count += position[other] == kHidden;
    known += position[other] == kKnownMine;
  }
  const int allowed = (grid.meaning(position[cell]) >> known) & ((2 << hidden_count) - 1);
  if (hidden_count == 0 && allowed != 0) return;

  const auto clue = static_cast<int32_t>(clues_.size());
  clues_.push_back({cell, static_cast<CountSet>(allowed), {}});
  for (const Cell other : std::span(hidden.data(), hidden_count)) {
    if (group_of_[other] == kNoGroup) {
      frontier_.push_back({other, {}});
      group_of_[other] = static_cast<int32_t>(frontier_.size()) - 1;
    }
    frontier_[group_of_[other]].clues.push_back(clue);
  }
}

void Constraints::form_groups() {
  for (const FrontierCell& member : frontier_) {
    // A group with the same clues is among the groups of any one of them.
    const ShortList& candidates = clues_[member.clues[0]].groups;
    const int32_t* found = std::find_if(candidates.begin(), candidates.end(), [&](int32_t group) {
      return groups_[group].clues == member.clues;
    });
    auto group = static_cast<int32_t>(groups_.size());
    if (found != candidates.end()) {
      group = *found;
    } else {
      groups_.push_back({{}, member.clues});
      for (const int32_t clue : member.clues) clues_[clue].groups.push_back(group);
    }
    groups_[group].cells.push_back(member.cell);
    group_of_[member.cell] = group;
  }
}

}  // namespace demine
