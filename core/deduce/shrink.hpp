// The solver enumerates whole groups. A reader wants the few numbers that matter.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "deduce/enumerator.hpp"
#include "deduce/groups.hpp"

namespace demine::deduce {

class Shrinker {
 public:
  Shrinker(const Grid& grid, uint64_t sweep_limit)
      : sweep_limit_(sweep_limit), seen_(grid.sum_count()) {}

  struct Proof {
    Step step;
    Cell target;
  };

  // A small enumeration, from which no number can be dropped, that decides one of `targets`.
  // The enumeration `step` decides them all. Past the work of one sweep, it settles for what it
  // has.
  Proof shrink(const Knowledge& known, const Step& step, std::vector<Cell> targets, Budget& budget);

  // The same for one cell, from `clues` that prove it by `rule`. Nothing if that is slow.
  std::optional<Proof> shrink(const Knowledge& known, Rule rule, std::span<const Sum> clues,
                              Cell target, Budget& budget);

 private:
  struct Task {
    const Knowledge& known;
    Budget& budget;
    Rule rule;
    Cell target;
  };

  bool try_clues(const Task& task, std::span<const Cell> clues, Step& proof);
  void drop_spare_clues(const Task& task, Step& proof);

  const uint64_t sweep_limit_;
  uint64_t stop_at_ = 0;
  Enumerator enumerator_;
  CellSet seen_;
  Step trial_;
};

}  // namespace demine::deduce
