#include "count/planner.hpp"

#include <algorithm>
#include <bit>

#include "board/random.hpp"

namespace demine {
namespace {

constexpr size_t kFewGroups = 6;
constexpr int kMostTries = 300;
constexpr double kWorkPerGroup = 20;

// The estimate of states runs this much too high, or more, since clues are not independent.
constexpr double kPessimism = 20;

}  // namespace

void Planner::reset(const Constraints& constraints, const Bounds& bounds) {
  constraints_ = &constraints;
  bounds_ = &bounds;
  next_group_ = 0;
  visit_ = 0;
  group_visit_.assign(constraints.groups().size(), 0);
  clue_visit_.assign(constraints.clues().size(), 0);
}

bool Planner::next_component() {
  for (; next_group_ < std::ssize(group_visit_); ++next_group_) {
    if (bounds_->slack(next_group_) == 0 || group_visit_[next_group_] != 0) continue;
    spread_from(next_group_);
    // The group found last is at an end of the component, where a sweep should start.
    if (order_.size() > kFewGroups) spread_from(order_.back());
    return true;
  }
  return false;
}

void Planner::improve_order(Budget& budget) {
  if (order_.size() <= kFewGroups) return;
  next_.resize(group_visit_.size());
  branches_.resize(group_visit_.size());
  latest_group_.resize(clue_visit_.size());
  covers_.resize(clue_visit_.size());

  const auto size = static_cast<uint32_t>(order_.size());
  double least_states = take_free_groups_early();
  best_ = order_;
  Random random(size);
  for (int tries = 1; tries <= kMostTries; ++tries) {
    if (tries * kWorkPerGroup * size * kPessimism > least_states) break;
    budget.spend(static_cast<uint64_t>(kWorkPerGroup) * size);
    spread_from(order_[tries == 1 ? size - 1 : random.below(size)]);
    std::reverse(order_.begin(), order_.end());
    finish_branches_in_turn();
    if (const double states = take_free_groups_early(); states < least_states) {
      least_states = states;
      best_ = order_;
    }
  }
  order_ = best_;
}

// Breadth first.
void Planner::spread_from(int32_t first_group) {
  order_.assign(1, first_group);
  clues_.clear();
  group_visit_[first_group] = ++visit_;
  for (size_t next = 0; next < order_.size(); ++next) {
    for (const int32_t clue : constraints_->groups()[order_[next]].clues) {
      if (clue_visit_[clue] == visit_) continue;
      clue_visit_[clue] = visit_;
      clues_.push_back(clue);
      for (const int32_t group : constraints_->clues()[clue].groups) {
        if (bounds_->slack(group) == 0 || group_visit_[group] == visit_) continue;
        group_visit_[group] = visit_;
        order_.push_back(group);
      }
    }
  }
}

// The order advances along many branches at once. This takes each up to where it meets another,
// and the larger first, so that only a few are ever left waiting.
void Planner::finish_branches_in_turn() {
  ++visit_;
  for (const int32_t group : order_) {
    touching_.clear();
    for (const int32_t clue : constraints_->groups()[group].clues) {
      if (clue_visit_[clue] == visit_) touching_.push_back(branch_of(latest_group_[clue]));
      clue_visit_[clue] = visit_;
      latest_group_[clue] = group;
    }
    std::sort(touching_.begin(), touching_.end(), [&](int32_t one, int32_t other) {
      return std::pair(branches_[one].size, one) < std::pair(branches_[other].size, other);
    });
    Branch& joined = branches_[group] = {group, group, group, 1};
    for (const int32_t root : touching_) {
      Branch& branch = branches_[root];
      if (branch.parent != root) continue;
      branch.parent = group;
      next_[branch.last] = joined.first;
      joined.first = branch.first;
      joined.size += branch.size;
    }
  }
  int32_t group = branches_[order_.back()].first;
  for (int32_t& place : order_) group = next_[place = group];
}

int32_t Planner::branch_of(int32_t group) {
  while (branches_[group].parent != group)
    group = branches_[group].parent = branches_[branches_[group].parent].parent;
  return group;
}

// Moves forward each group that leaves no more clues half covered than there were.
// Returns an estimate of the states of the whole sweep.
double Planner::take_free_groups_early() {
  uncover_clues();
  draft_.swap(order_);
  order_.clear();
  ++visit_;
  double states = 1;
  double all_states = 0;
  const auto take = [&](int32_t group) {
    group_visit_[group] = visit_;
    order_.push_back(group);
    states *= cover(group);
    all_states += states;
  };
  for (const int32_t planned : draft_) {
    if (group_visit_[planned] == visit_) continue;
    size_t next = order_.size();
    for (take(planned); next < order_.size(); ++next) {
      for (const int32_t clue : constraints_->groups()[order_[next]].clues) {
        for (const int32_t group : constraints_->clues()[clue].groups) {
          if (group_visit_[group] == visit_ || bounds_->slack(group) == 0) continue;
          if (opened_less_closed(group) <= 0) take(group);
        }
      }
    }
  }
  return all_states;
}

void Planner::uncover_clues() {
  for (const int32_t index : clues_) {
    const Clue& clue = constraints_->clues()[index];
    const auto [extra, room] = bounds_->need(clue);
    const int most_extra = static_cast<int>(std::bit_width(extra)) - 1;
    const int most_spare = room - std::countr_zero(extra);
    covers_[index] = {0, room, 1 + std::min(most_extra, most_spare)};
  }
}

int Planner::opened_less_closed(int32_t group) const {
  int change = 0;
  for (const Link clue : constraints_->groups()[group].clues)
    change +=
        (covers_[clue].placed == 0) - (covers_[clue].room == clue.reach(bounds_->slack(group)));
  return change;
}

// Returns the factor by which deciding the group changes the estimate of the states.
double Planner::cover(int32_t group) {
  const auto values = [](const Cover& clue) {
    return std::min({clue.placed + 1, clue.room + 1, clue.most_values});
  };
  double before = 1;
  double after = 1;
  for (const Link link : constraints_->groups()[group].clues) {
    Cover& clue = covers_[link];
    before *= values(clue);
    clue.placed += link.reach(bounds_->slack(group));
    clue.room -= link.reach(bounds_->slack(group));
    after *= values(clue);
  }
  return after / before;
}

}  // namespace demine
