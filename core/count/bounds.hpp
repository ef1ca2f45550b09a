// The fewest and most mines that each group can hold, as far as one clue at a time shows.
// Groups that this settles leave the sweep, and the frontier falls apart where they were.
#pragma once

#include <cstdint>
#include <vector>

#include "grid/constraints.hpp"

namespace demine {

class Bounds {
 public:
  // False if some clue cannot be met; conflict() is then that clue.
  bool narrow(const Constraints& constraints);

  int least(int32_t group) const { return ranges_[group].least; }
  int most(int32_t group) const { return ranges_[group].most; }
  int slack(int32_t group) const { return most(group) - least(group); }
  int32_t conflict() const { return conflict_; }

 private:
  struct Range {
    uint8_t least;
    uint8_t most;
  };

  bool propagate(const Constraints& constraints);
  void restrict_to(const Constraints& constraints, int32_t group, int least, int most);

  std::vector<Range> ranges_;
  std::vector<int32_t> pending_;
  std::vector<uint8_t> is_pending_;
  int32_t conflict_ = 0;
};

}  // namespace demine
