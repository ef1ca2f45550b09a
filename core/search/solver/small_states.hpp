// Small states, which are searched with no table below them: the sieve takes their safe digs, and a
// block the guesses that remain.
#pragma once

#include "search/solver/block.hpp"
#include "search/solver/sieve.hpp"

namespace demine::search {
namespace {

class SmallSolver {
 public:
  explicit SmallSolver(bool eager)
      : most_sifted_(eager ? 8 : tuning::kMostSifted),
        most_in_block_(eager ? 4 : tuning::kMostInBlock) {}

  // Narrows node.losses, and returns whether that is all that is needed to settle `bound`.
  template <int Words>
  bool solve(Worker& worker, Node<Words>& node, Count bound) {
    if constexpr (Words == 1) {
      bound = std::min(bound, node.losses.most);
      if (node.pending.any()) node.losses.narrow(sift(worker, node, bound));
      if (!node.losses.settles(bound) && node.layouts.count <= most_in_block_ &&
          !node.frontier.islands.any())
        node.losses.narrow(block_.solve(worker, node, bound));
    }
    return node.losses.settles(bound);
  }

  // What the sieve proves of a state, which need not have been surveyed.
  template <int Words>
  Losses sift(Worker& worker, Node<Words>& node, Count bound) {
    if constexpr (Words == 1)
      if (Sieve::can_take(node) && !std::exchange(node.is_sifted, true))
        if (const auto sifted = sieve_.sift(worker, node, most_sifted_))
          return with_guesses(worker, node, *sifted, bound);
    return {};
  }

 private:
  Losses with_guesses(Worker& worker, const Node<1>& node, Sieve::Sifted sifted, Count bound) {
    const Count lost = sifted.lost, times = sifted.times, left = sifted.left.size();
    const auto all = [&](Losses rest) {
      return Losses{times * (lost + rest.least), times * (lost + rest.most)};
    };
    const Losses first = all({0, left - (left > 0)});
    // More than fit a block are worth the table.
    if (first.settles(bound) || left > most_in_block_) return first;
    return all(
        block_.solve(worker, state_of(node, sifted.left), (bound + times - 1) / times - lost));
  }

  // As much of a state for some of the node's layouts as a block needs.
  static Node<1> state_of(const Node<1>& node, std::span<Bits<1>> layouts) {
    Bits<1> some, all = layouts[0];
    for (const Bits<1>& layout : layouts) {
      some |= layout;
      all = all & layout;
    }
    for (Bits<1>& layout : layouts) layout = layout - all;
    const Bits<1> near{{Onlookers(*node.frame).of_all((some - all).words[0])}};
    Node<1> state;
    state.frame = node.frame;
    state.layouts.count = layouts.size();
    state.frontier = {layouts, {}, layouts[0].count()};
    state.undecided = some - all;
    state.pending = near & ((node.undecided | node.pending) - some);
    return state;
  }

  static_assert(tuning::kMostSifted <= Sieve::kMostRows);

  Count most_sifted_;
  Count most_in_block_;
  Sieve sieve_;
  BlockSolver block_;
};

}  // namespace
}  // namespace demine::search
