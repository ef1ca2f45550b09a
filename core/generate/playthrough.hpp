// Plays a layout without guessing: the solver reasons, and this shows it what each dig reveals.
#pragma once

#include <span>

#include "board/flood.hpp"
#include "deduce/solver.hpp"

namespace demine::generate {

using deduce::Rule;

// With or without the total, enumeration is one grade.
constexpr Rule grade_of(Rule rule) { return std::min(rule, Rule::kEnumeration); }

class Playthrough {
 public:
  Playthrough(const Grid& grid, int mines, uint64_t sweep_limit)
      : solver_(grid, mines, sweep_limit) {}

  // From now on play begins with these safe cells open, if there are any, in place of a first dig.
  void give(std::vector<Cell> cells) { given_ = std::move(cells); }

  // Whether the rules up to `hardest` clear the layout from a first dig at `start`, a safe cell.
  bool play(std::span<const uint8_t> layout, Cell start, Rule hardest, Budget& budget) {
    budget.spend(layout.size() / 64);
    solver_.reset();
    hardest_used_ = Rule::kSingle;
    std::ranges::fill(cited_, false);
    for (const Cell cell : given_) solver_.set(cell, layout[cell]);
    if (!given_.empty()) return resume(layout, hardest, budget);
    solver_.set(start, layout[start]);
    if (const Grid& grid = solver_.known().grid(); gives_foothold(grid, layout, start))
      for (const Cell cell : grid.neighbours(start)) solver_.set(cell, layout[cell]);
    return resume(layout, hardest, budget);
  }

  // Goes on from where play stopped.
  bool resume(std::span<const uint8_t> layout, Rule hardest, Budget& budget) {
    while (solver_.known().safe_left() > 0) {
      if (!solver_.next(hardest, budget, step_)) return false;
      hardest_used_ = std::max(hardest_used_, step_.rule);
      if (!cited_.empty())
        for (const Sum clue : step_.clues) cited_[clue] = true;
      for (const Cell cell : step_.mines) solver_.set(cell, kKnownMine);
      for (const Cell cell : step_.safe) {
        if (layout[cell] == kMine) throw std::logic_error("a cell proved safe holds a mine");
        solver_.set(cell, layout[cell]);
      }
    }
    return true;
  }

  // A rule is used only when all easier ones have nothing left, so the layout needs this one.
  Rule grade() const { return grade_of(hardest_used_); }

  // From the next play on, it notes the numbers that its steps rest on.
  void note_citations() { cited_.resize(solver_.known().grid().sum_count()); }
  bool has_cited(Sum sum) const { return cited_[sum]; }

  deduce::Solver& solver() { return solver_; }

 private:
  deduce::Solver solver_;
  deduce::Step step_;
  std::vector<uint8_t> cited_;
  std::vector<Cell> given_;
  Rule hardest_used_ = Rule::kSingle;
};

}  // namespace demine::generate
