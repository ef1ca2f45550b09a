// Every arrangement of mines beside the numbers, as the paths of a layered graph.
//
// The sweep decides one group a step. All that the rest needs to know of the groups decided so far
// is what each half-covered clue still allows, so arrangements that agree on that merge into one
// state. The cost follows the frontier's width, not its length or its number of arrangements.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "board/budget.hpp"
#include "board/constraints.hpp"
#include "count/bounds.hpp"
#include "count/memory.hpp"
#include "count/packed_edges.hpp"
#include "count/planner.hpp"

namespace demine {

class Sweep {
 public:
  using Edge = SweepEdge;

  // Edges are in order of `from`. The states that they lead to are [first_state, end_state).
  struct Step {
    int32_t group;
    uint32_t first_edge;
    uint32_t end_edge;
    uint32_t first_state;
    uint32_t end_state;
  };

  // Groups that share no clue with the rest. Every path from `start` goes on to `finish`.
  struct Component {
    uint32_t first_step;
    uint32_t end_step;
    uint32_t start;
    uint32_t finish;
  };

  explicit Sweep(size_t memory_limit = kDefaultCountMemory) : memory_limit_(memory_limit) {}

  // False if no arrangement fits the numbers. Throws LimitReached.
  bool build(const Constraints& constraints, Budget& budget);

  // After a failed build: a number or law at or near those that conflict.
  Sum conflict() const { return conflict_; }

  // A settled group has the same mines in every arrangement, and no step. Others may too.
  bool is_settled(int32_t group) const { return bounds_.slack(group) == 0; }
  int least(int32_t group) const { return bounds_.least(group); }
  int most(int32_t group) const { return bounds_.most(group); }

  std::span<const Component> components() const { return components_; }
  std::span<const Step> steps() const { return steps_; }
  std::span<const Step> steps(const Component& component) const {
    return {steps_.data() + component.first_step, steps_.data() + component.end_step};
  }
  std::span<const Edge> edges(const Step& step) const {
    return {edges_.data() + step.first_edge, edges_.data() + step.end_edge};
  }
  uint32_t state_count() const { return state_count_; }

  size_t bytes() const;
  size_t memory_limit() const { return memory_limit_; }

 private:
  // A group weighs 1 or -1 in laws, and has one weight in all numbers.
  static constexpr size_t kMostWeights = 3;
  using ByWeight = std::array<uint64_t, kMostWeights>;

  // A state has a lane of bits for each half-covered clue: the CountSet of the further tallies
  // that it allows. Lanes not in use hold 1. This is one word's share of what a step does to it.
  struct Transition {
    uint64_t kept;                                     // the lanes of clues that it does not touch
    ByWeight room;                                     // what touched clues can still be given
    std::array<uint64_t, kMaxNeighbours + 1> entered;  // clues it touches first, by its mines
  };

  struct ClueProgress {
    CountSet allowed;  // beyond the least tally of its groups
    uint8_t room;      // the reach of its undecided groups
    uint8_t unplaced;  // the same, while lanes are assigned
    bool is_entered;
    int32_t lane;  // its first bit in a state
  };

  enum class Outcome { kFits, kConflict, kTooWide };

  Outcome add_components(const Constraints& constraints, bool is_planned, Budget& budget);
  Outcome add_component(const Constraints& constraints, bool is_planned, Budget& budget);
  size_t assign_lanes(const Constraints& constraints);
  void prepare_transition(const Group& group, int slack);
  template <size_t kWords, size_t kWeights>
  void advance(int32_t group, Budget& budget);
  void drop_dead_ends(const Component& component);
  void pack(const Component& component);
  void unpack_living(const Component& component);

  size_t memory_limit_;
  Bounds bounds_;
  Sum conflict_ = 0;
  std::vector<Component> components_;
  std::vector<Step> steps_;
  std::vector<Edge> edges_;
  uint32_t state_count_ = 0;

  Planner planner_;
  std::vector<ClueProgress> progress_;
  std::vector<int32_t> free_lanes_;
  int lane_bits_ = 0;
  uint64_t lane_ones_ = 0;                   // the first bit of each lane of a word
  uint64_t state_work_ = 0;                  // the budget for taking a state through a step
  std::array<int, kMostWeights> weights_{};  // of the step's group, and then zeros
  std::vector<Transition> transition_;
  std::vector<uint64_t> keys_;
  std::vector<uint64_t> next_keys_;
  std::vector<uint32_t> table_;
  std::vector<uint8_t> is_alive_;
  std::vector<PackedEdges> packed_;  // the steps of a wide component, while it is being swept
  size_t packed_bytes_ = 0;
  size_t unpacked_bytes_ = 0;
};

}  // namespace demine
