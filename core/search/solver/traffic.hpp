// A guess at how many of the root's layouts pass through a state, by all the lines of play that
// reach it. Greedy play on a vast board leaves out the states with little traffic.
#pragma once

#include "search/solver/node.hpp"

namespace demine::search {
namespace {

class Traffic {
 public:
  explicit Traffic(const Problem& problem)
      : problem_(problem), factorial_bits_(problem.cells + 1), reach_((problem.cells + 63) / 64) {
    for (int count = 2; count <= problem.cells; ++count)
      factorial_bits_[count] = factorial_bits_[count - 1] + std::log2(count);
    for (auto& words : reach_) words.resize(problem.cells);
    for (int cell = 0; cell < problem.cells; ++cell) {
      const auto add = [&](int other) { reach_[other / 64][cell] |= uint64_t{1} << other % 64; };
      add(cell);
      for (const int other : problem.neighbours[cell]) add(other);
    }
  }

  // Each level of greedy play keeps states with half the traffic of the level before.
  static uint8_t level_for(Count traffic) { return kWholeGame - std::bit_width(traffic); }

  template <int Words>
  bool is_left_out(const Node<Words>& node, uint8_t level) const {
    return level != kWholeGame && bits(node) < kWholeGame - level;
  }

 private:
  // Its binary logarithm. Mines that touch no undecided cell could have lain in any such place.
  template <int Words>
  double bits(const Node<Words>& node) const {
    const auto sites = node.frame->sites;
    int near = 0;
    for (const std::vector<uint64_t>& words : reach_) {
      uint64_t reached = 0;
      for (const int cell : node.undecided) reached |= words[sites[cell].index];
      near += std::popcount(reached);
    }
    Bits<Words> beside;
    for (const int cell : node.undecided) beside |= sites[cell].around;
    int near_mines = near - ((beside - node.mined) | node.undecided).count();
    for (const auto& site : sites.subspan(node.frame->cells))
      near_mines -= (site.index < problem_.cells) & (site.around & node.undecided).any();
    const int far = problem_.cells - near;
    const int far_mines = problem_.mines - near_mines - node.any_layout().count();
    assert(0 <= far_mines && far_mines <= far);
    return std::bit_width(node.layouts.count) + factorial_bits_[far] - factorial_bits_[far_mines] -
           factorial_bits_[far - far_mines];
  }

  const Problem& problem_;
  std::vector<double> factorial_bits_;
  std::vector<std::vector<uint64_t>> reach_;  // [word][cell]: the cell and its neighbours
};

}  // namespace
}  // namespace demine::search
