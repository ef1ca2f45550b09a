// Lists the guesses of a best strategy, in the order of a strategy file.
#pragma once

#include "search/solver/solver.hpp"

namespace demine::search {
namespace {

class StrategyWriter {
 public:
  StrategyWriter(const Problem& problem, Solver& solver, std::vector<uint16_t>& guesses)
      : problem_(problem), solver_(solver), guesses_(guesses) {}

  // Plays a state of several layouts to the end.
  template <int Words>
  void play(Worker& worker, Node<Words>& node) {
    if (worker.team.stopped()) return;
    solver_.in_own_frame(worker, node, [&](auto& state) {
      dig(worker, state, state.pending.any() ? *state.pending.begin() : best_guess(worker, state));
    });
  }

  template <int Words>
  void dig(Worker& worker, const Node<Words>& node, int cell) {
    if (node.undecided.has(cell))
      guesses_.push_back((node.undecided & Bits<Words>::first(cell)).count());
    const Arena::Scope scope(worker.arena);
    const Split<Words> split(worker, problem_, node, cell);
    for (int number = 0; number <= split.most(); ++number) {
      if (split.layouts(number) <= 1) continue;
      const Arena::Scope part_scope(worker.arena);
      Node<Words> part;
      split.take(worker, problem_, number, part);
      play(worker, part);
    }
  }

 private:
  // The table holds values and no moves, so this looks for a guess that attains the value.
  template <int Words>
  int best_guess(Worker& worker, Node<Words>& node) {
    if (!node.losses.exact()) {
      node.make_key(problem_);
      solver_.improve(worker, node, {kUnbounded});
    }
    const Count losses = node.losses.most;
    const int any_guess = *node.undecided.begin();
    if (losses == node.layouts.count - 1) return any_guess;
    if (const std::optional<int> cell = unavoidable_guess(problem_, node)) return *cell;

    Count ignored = 0;
    Bits<Words> earlier;
    for (const Guess& guess : rank_guesses(worker.arena, node, losses + 1, ignored)) {
      if (!is_needless(worker.tally, node, guess.cell, earlier) &&
          solver_.dig(worker, node, guess.cell, {losses + 1}).most == losses)
        return guess.cell;
      earlier.add(guess.cell);
    }
    assert(worker.team.stopped());
    return any_guess;
  }

  const Problem& problem_;
  Solver& solver_;
  std::vector<uint16_t>& guesses_;
};

}  // namespace
}  // namespace demine::search
