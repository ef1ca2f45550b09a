// The fewest and most mines that each group can hold, as far as one clue at a time shows.
// Groups that this settles leave the sweep, and the frontier falls apart where they were.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "board/budget.hpp"
#include "board/constraints.hpp"

namespace demine {

class Bounds {
 public:
  // False if some clue cannot be met; conflict() is then that clue.
  bool narrow(const Constraints& constraints);

  // After narrow: also rules out each extreme that leads to a conflict when it is supposed.
  bool probe(const Constraints& constraints, Budget& budget);

  // What a clue allows beyond the least tally of its groups, and how much more they could add.
  struct Need {
    CountSet extra;
    int room;
  };

  Need need(const Clue& clue) const { return is_weighted_ ? need<true>(clue) : need<false>(clue); }

  int least(int32_t group) const { return ranges_[group].least; }
  int most(int32_t group) const { return ranges_[group].most; }
  int slack(int32_t group) const { return most(group) - least(group); }
  int32_t conflict() const { return conflict_; }

 private:
  struct alignas(4) Range {
    uint8_t least;
    uint8_t most;
    uint8_t cells;
  };

  template <bool kIsWeighted>
  Need need(const Clue& clue) const {
    int certain = 0;
    int room = 0;
    for (const Link group : clue.groups) {
      const Range range = ranges_[group];
      const int weight = kIsWeighted ? group.weight : 1;
      certain += weight > 0 ? weight * range.least : weight * (range.most - range.cells);
      room += std::abs(weight) * (range.most - range.least);
    }
    return {clue.allowed >> certain & up_to(room), room};
  }

  bool propagate(const Constraints& constraints) {
    return is_weighted_ ? propagate<true>(constraints) : propagate<false>(constraints);
  }
  template <bool kIsWeighted>
  bool propagate(const Constraints& constraints);
  bool can_hold(const Constraints& constraints, int32_t group, int mines, Budget& budget);
  void restrict_to(const Constraints& constraints, int32_t group, int least, int most);

  std::vector<Range> ranges_;
  std::vector<std::pair<int32_t, Range>> undo_;
  std::vector<int32_t> pending_;
  std::vector<uint8_t> is_pending_;
  int32_t conflict_ = 0;
  bool is_weighted_ = false;
};

}  // namespace demine
