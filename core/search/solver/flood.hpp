// Where safe digs are sure to find a mine that is loose in the interior, whatever the filling.
//
// Each filling leaves that one mine, or none. A steady cell is safe in all those that leave it, and
// they give it the same number, modulo 4, which is enough to show one mine more. A clear cell is so
// for all the fillings.
//
// Dig a steady cell. If it shows just that number, its neighbours in the interior are safe, and the
// steady ones among them are dug in turn. If not, the mine is in that group or there is none, and
// all the rest of the interior is safe. A clear cell outside the group that sees the mine shows
// that there is one. Then every steady cell outside the group is safe, and they may tell where it
// is.
#pragma once

#include "search/solver/row.hpp"

namespace demine::search {
namespace {

class Flood {
 public:
  // The rows of the fillings that leave the mine, of which there must be one, and of the others.
  // They leave out the islands, so those and their shores are `unsteady` from the start.
  Flood(Onlookers onlookers, std::span<const Row> loose, std::span<const Row> others,
        uint64_t unsteady)
      : onlookers_(onlookers) {
    uint64_t unclear = 0;
    for (const Row& row : loose) unsteady |= row.mines | row.differences(loose[0]);
    for (const Row& row : others) unclear |= row.mines | row.differences(loose[0]);
    steady_ = ~unsteady;
    clear_ = steady_ & ~unclear;
  }

  // The cells of the interior in which the mine is found. The `safe` cells can be dug at once.
  uint64_t found(uint64_t interior, uint64_t safe) const {
    std::array<uint64_t, 65> groups;
    size_t count = 0;
    uint64_t dry = interior, found = 0;
    for (uint64_t wave = safe & steady_; wave != 0;) {
      const uint64_t before = dry;
      for (; wave != 0; wave &= wave - 1) {
        const uint64_t group = onlookers_.of_first(wave) & dry;
        dry ^= group;
        groups[count] = group;
        count += group != 0;
      }
      wave = (before ^ dry) & steady_;
    }
    for (const uint64_t group : std::span(groups).first(count)) found |= told_apart(group);
    return found;
  }

 private:
  // Most groups are so small that a loop would cost more than their cells.
  uint64_t told_apart(uint64_t group) const {
    const uint64_t outside = steady_ & ~group;
    if (std::popcount(group) <= 3) [[likely]] {
      const uint64_t others = group & (group - 1), last = others & (others - 1);
      const uint64_t first = onlookers_.of_first(group) & outside;
      const uint64_t second = onlookers_.of_first_if_any(others) & outside;
      const uint64_t third = onlookers_.of_first_if_any(last) & outside;
      const auto if_alone = [&](uint64_t cell, uint64_t own, uint64_t one, uint64_t other) {
        return cell & -uint64_t((own != one) & (own != other) & ((own & clear_) != 0));
      };
      return if_alone(group ^ others, first, second, third) |
             if_alone(others ^ last, second, first, third) | if_alone(last, third, first, second);
    }
    uint64_t found = 0;
    for (uint64_t cells = group; cells != 0; cells &= cells - 1) {
      const uint64_t own = onlookers_.of_first(cells) & outside;
      int alike = 0;
      for (uint64_t others = group; others != 0; others &= others - 1)
        alike += (onlookers_.of_first(others) & outside) == own;
      found |= cells & -cells & -uint64_t((alike == 1) & ((own & clear_) != 0));
    }
    return found;
  }

  Onlookers onlookers_;
  uint64_t steady_, clear_;
};

}  // namespace
}  // namespace demine::search
