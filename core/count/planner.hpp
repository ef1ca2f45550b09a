// Finds the components of the frontier, and an order for each in which few clues are half covered
// at once. The order decides what a sweep costs, never what it counts.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "board/budget.hpp"
#include "board/constraints.hpp"
#include "count/bounds.hpp"

namespace demine {

class Planner {
 public:
  // Both must outlive the planning.
  void reset(const Constraints& constraints, const Bounds& bounds);

  // Moves on to the next component, in an order that suits a thin frontier. False after the last.
  bool next_component();

  // Tries other orders, for as long as that costs little beside the sweep it expects.
  void improve_order(Budget& budget);

  std::span<const int32_t> order() const { return order_; }
  std::span<const int32_t> clues() const { return clues_; }

 private:
  // Groups chained through next_, from first to last.
  struct Branch {
    int32_t parent;
    int32_t first;
    int32_t last;
    int32_t size;
  };

  struct Cover {
    int placed;  // the reach of its decided groups
    int room;    // and of the others
    int most_values;
  };

  void spread_from(int32_t group);
  void finish_branches_in_turn();
  int32_t branch_of(int32_t group);
  double take_free_groups_early();
  void uncover_clues();
  int opened_less_closed(int32_t group) const;
  double cover(int32_t group);

  const Constraints* constraints_ = nullptr;
  const Bounds* bounds_ = nullptr;
  int32_t next_group_ = 0;
  std::vector<int32_t> order_;
  std::vector<int32_t> clues_;

  uint32_t visit_ = 0;
  std::vector<uint32_t> group_visit_;
  std::vector<uint32_t> clue_visit_;

  std::vector<int32_t> best_;
  std::vector<int32_t> draft_;
  std::vector<int32_t> next_;
  std::vector<int32_t> touching_;
  std::vector<int32_t> latest_group_;
  std::vector<Branch> branches_;
  std::vector<Cover> covers_;
};

}  // namespace demine
