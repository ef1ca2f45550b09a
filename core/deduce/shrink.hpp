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
  explicit Shrinker(const Grid& grid) : seen_(grid.sum_count()) {}

  struct Proof {
    Step step;
    Cell target;
  };

  // A small enumeration, from which no number can be dropped, that decides one of `targets`.
  // The enumeration `step` decides them all. Past about `work`, it settles for what it has.
  Proof shrink(const Knowledge& known, const Step& step, std::vector<Cell> targets, uint64_t work,
               Budget& budget);

  // The same for one cell, from `clues` that prove it by `rule`. Nothing if that is slow.
  std::optional<Proof> shrink(const Knowledge& known, Rule rule, std::span<const Sum> clues,
                              Cell target, uint64_t work, Budget& budget);

 private:
  struct Task {
    const Knowledge& known;
    Budget& budget;
    Rule rule;
    Cell target;
  };

  void allow(uint64_t work, const Budget& budget);
  bool try_clues(const Task& task, std::span<const Cell> clues, Step& proof);
  void drop_spare_clues(const Task& task, Step& proof);

  uint64_t stop_at_ = 0;
  uint64_t most_for_a_try_ = 0;
  Enumerator enumerator_;
  CellSet seen_;
  Step trial_;
};

}  // namespace demine::deduce
