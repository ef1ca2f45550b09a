// The search counts the layouts that are lost, since lower bounds on those are easy to find.
#pragma once

#include <algorithm>
#include <cstdint>

namespace demine::search {

// A number of layouts.
using Count = uint64_t;

// The table keeps a byte of each count for itself.
inline constexpr int kCountBits = 56;
inline constexpr Count kMaxLayouts = (Count{1} << kCountBits) - 1;

// As a bound: nothing but the exact answer will do.
inline constexpr Count kUnbounded = kMaxLayouts + 1;

// Every strategy loses at least `least` layouts, and some strategy loses at most `most`.
struct Losses {
  Count least = 0;
  Count most = kMaxLayouts;

  bool exact() const { return least >= most; }

  // Whether this answers the question "how many, if it is fewer than `bound`?"
  bool settles(Count bound) const { return least >= std::min(bound, most); }

  void narrow(Losses other) {
    least = std::max(least, other.least);
    most = std::min(most, other.most);
  }
};

}  // namespace demine::search
