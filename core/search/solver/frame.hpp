// The cells and layouts of one state, which the states below it share until few of them are left.
#pragma once

#include "search/solver/sheet.hpp"

namespace demine::search {
namespace {

template <int Words>
struct Frame {
  using Mask = Bits<Words>;

  // Here `known` is what the mines outside the frame add. Plain rules do not keep it up.
  struct Site : Problem::Site {
    Mask around;  // its neighbours among the cells
  };

  int cells;
  bool is_plain;
  std::span<const Site> sites;  // the cells, then the numbers beside them
  Sheet layouts;                // unused while the states have a Frontier
  const uint64_t* rows;         // the same layouts as a word each, if that will pay

  // Listed pairs of twins: the mines of one twin, and of either.
  Sheet one_twin;
  Sheet either_twin;

  // What these mines add to a sum that holds them all.
  int weigh(const Mask& mines) const {
    int sum = 0;
    for (const int cell : mines) sum += sites[cell].weight;
    return sum;
  }
};

}  // namespace
}  // namespace demine::search
