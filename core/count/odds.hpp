// The chance of a mine under each cell, in floats that are the same on every platform.
// A chance is exactly 0 or 1 only if that is proven.
#pragma once

#include <span>
#include <vector>

#include "count/counter.hpp"

namespace demine {

// Reusable: weighing allocates nothing once the buffers have grown.
class Odds {
 public:
  explicit Odds(size_t memory_limit = kDefaultCountMemory)
      : narrow_(memory_limit), wide_(memory_limit) {}

  // Whether any layout fits `total`, which includes the known mines. Throws LimitReached.
  bool weigh(const Constraints& constraints, int total, Budget& budget,
             Detail detail = Detail::kEveryGroup);

  // With no total: each hidden cell is a mine independently, with a chance between 0 and 1.
  bool weigh_by_density(const Constraints& constraints, double density, Budget& budget);

  // The number of layouts. Compare two positions by ratio(one.layouts(), other.layouts()).
  Wide layouts() const { return is_wide_ ? wide_.layouts() : Wide(narrow_.layouts()); }

  const Sweep& sweep() const { return is_wide_ ? wide_.sweep() : narrow_.sweep(); }

  // The rest needs a weighing of kEveryGroup that found a layout.
  double chance(int32_t group) const { return chances_[group]; }
  double interior_chance() const { return interior_chance_; }

  // The share of the layouts in which the group holds exactly `mines` mines.
  double share(int32_t group, int mines) const;

  // A chance for each cell: 1 under a known mine, and 0 where it is open.
  void fill(const Constraints& constraints, Position position, std::span<double> chances) const;

 private:
  template <class Number>
  void read(const Constraints& constraints, const Counter<Number>& counter);

  Counter<double> narrow_;
  Counter<Wide> wide_;
  bool is_wide_ = false;
  std::vector<double> chances_;
  double interior_chance_ = 0;
};

}  // namespace demine
