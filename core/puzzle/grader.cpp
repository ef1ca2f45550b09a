#include "puzzle/grader.hpp"

#include <algorithm>

namespace demine::puzzle {

Grader::Grader(const Grid& grid, std::optional<int> total, std::vector<Cell> wanted,
               uint64_t sweep_limit)
    : wanted_(std::move(wanted)), solver_(grid, total, sweep_limit) {}

std::optional<Rule> Grader::grade(Position puzzle, Rule hardest, Budget& budget) {
  budget.spend(2 * puzzle.size());
  if (hardest == Rule::kEnumeration) hardest = kAnyRule;  // with the total or not, it is one grade
  solver_.reset();
  solver_.observe(puzzle);
  Rule needed = Rule::kSingle;
  for (const Cell goal : wanted_) {
    while (known().is_undecided(goal)) {
      if (!solver_.next(hardest, budget, step_)) {
        if (hardest == kAnyRule && solver_.gave_up()) throw OutOfWork();
        return {};
      }
      needed = std::max(needed, step_.rule);
      for (const Cell cell : step_.mines) solver_.set(cell, kKnownMine);
      for (const Cell cell : step_.safe) solver_.set(cell, kUnknown);
    }
  }
  return std::min(needed, Rule::kEnumeration);
}

bool Grader::is_spare(Position puzzle, Cell clue, Rule grade, Budget& budget) {
  trial_.assign(puzzle.begin(), puzzle.end());
  trial_[clue] = kHidden;
  return this->grade(trial_, grade, budget).has_value();
}

}  // namespace demine::puzzle
