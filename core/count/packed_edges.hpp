// One step's edges in a fifth of the room, for sweeps so wide that most of them are dead ends.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "board/grid.hpp"

namespace demine {

// Giving a step's group `mines` mines leads from one state to another.
struct SweepEdge {
  uint32_t from;
  uint32_t to;
  uint8_t mines;
};

// A step numbers the states that it leads to as it finds them, so most edges need not name theirs.
class PackedEdges {
 public:
  // The edges lead from states [first_from, first_to), in order.
  PackedEdges(std::span<const SweepEdge> edges, uint32_t first_from, uint32_t first_to)
      : mines_(first_to - first_from) {
    uint32_t next = first_to;
    for (const SweepEdge& edge : edges) {
      mines_[edge.from - first_from] |= 1 << edge.mines;
      is_new_.push_back(edge.to == next);
      edge.to == next ? void(++next) : repeats_.push_back(edge.to - first_to);
    }
  }

  size_t from_states() const { return mines_.size(); }
  size_t bytes() const {
    return mines_.size() * sizeof(uint16_t) + is_new_.size() / 8 +
           repeats_.size() * sizeof(uint32_t);
  }

  // Calls visit(edge) for each in order, with the states of each side counted from 0.
  void for_each(const auto& visit) const {
    auto is_new = is_new_.begin();
    auto repeat = repeats_.begin();
    uint32_t next = 0;
    for (uint32_t from = 0; from < mines_.size(); ++from)
      for (CountSet left = mines_[from]; left != 0; left &= left - 1)
        visit(SweepEdge{from, *is_new++ ? next++ : *repeat++,
                        static_cast<uint8_t>(std::countr_zero(left))});
  }

 private:
  std::vector<uint16_t> mines_;  // of the edges from each state, as bits
  std::vector<bool> is_new_;
  std::vector<uint32_t> repeats_;
};

}  // namespace demine
