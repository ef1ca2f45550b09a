#include "count/bounds.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace demine {

bool Bounds::narrow(const Constraints& constraints) {
  ranges_.clear();
  undo_.clear();
  is_weighted_ = constraints.is_weighted();
  for (const Group& group : constraints.groups()) {
    const auto cells = static_cast<uint8_t>(group.cells.size());
    ranges_.push_back({0, cells, cells});
  }
  pending_.resize(constraints.clues().size());
  std::iota(pending_.begin(), pending_.end(), 0);
  is_pending_.assign(pending_.size(), true);
  return propagate(constraints);
}

bool Bounds::probe(const Constraints& constraints, Budget& budget) {
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    for (int32_t group = 0; group < std::ssize(ranges_); ++group) {
      while (slack(group) > 0) {
        if (!can_hold(constraints, group, most(group), budget))
          restrict_to(constraints, group, least(group), most(group) - 1);
        else if (!can_hold(constraints, group, least(group), budget))
          restrict_to(constraints, group, least(group) + 1, most(group));
        else
          break;
        if (!propagate(constraints)) return false;
        has_changed = true;
      }
    }
  }
  return true;
}

bool Bounds::can_hold(const Constraints& constraints, int32_t group, int mines, Budget& budget) {
  pending_.clear();
  undo_.clear();
  restrict_to(constraints, group, mines, mines);
  const bool holds = propagate(constraints);
  budget.spend(2 * pending_.size());
  for (const int32_t clue : pending_) is_pending_[clue] = false;
  pending_.clear();
  for (; !undo_.empty(); undo_.pop_back()) ranges_[undo_.back().first] = undo_.back().second;
  return holds;
}

template <bool kIsWeighted>
bool Bounds::propagate(const Constraints& constraints) {
  for (size_t next = 0; next < pending_.size(); ++next) {
    const int32_t index = conflict_ = pending_[next];
    const Clue& clue = constraints.clues()[index];
    const auto [extra, room] = need<kIsWeighted>(clue);
    if (extra == 0) return false;
    // Weights round the limits below, so a clue that narrows its groups must be looked at again.
    if (kIsWeighted) is_pending_[index] = false;
    const int most_extra = static_cast<int>(std::bit_width(extra)) - 1;
    const int most_spare = room - std::countr_zero(extra);
    for (const Link group : clue.groups) {
      const int weight = kIsWeighted ? group.weight : 1;
      if (std::abs(weight) * slack(group) <= std::min(most_extra, most_spare)) continue;
      const int more_mines = (weight > 0 ? most_extra : most_spare) / std::abs(weight);
      const int more_safe = (weight > 0 ? most_spare : most_extra) / std::abs(weight);
      if (kIsWeighted && more_mines + more_safe < slack(group)) return false;
      restrict_to(constraints, group, std::max(least(group), most(group) - more_safe),
                  std::min(most(group), least(group) + more_mines));
    }
    if (!kIsWeighted) is_pending_[index] = false;
  }
  return true;
}

void Bounds::restrict_to(const Constraints& constraints, int32_t group, int least, int most) {
  undo_.emplace_back(group, ranges_[group]);
  ranges_[group].least = static_cast<uint8_t>(least);
  ranges_[group].most = static_cast<uint8_t>(most);
  for (const int32_t clue : constraints.groups()[group].clues) {
    if (is_pending_[clue]) continue;
    is_pending_[clue] = true;
    pending_.push_back(clue);
  }
}

}  // namespace demine
