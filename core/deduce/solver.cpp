#include "deduce/solver.hpp"

#include <algorithm>

#include "deduce/local_rules.hpp"
#include "deduce/mine_count.hpp"

namespace demine::deduce {
namespace {

// Under the standard rules nearly every whole group is swept within this much work.
constexpr uint64_t kQuickSweep = 10'000;
// There are many windows, so each must be cheap.
constexpr uint64_t kWindowSweep = 100'000;
constexpr size_t kNarrowWindow = 8;
constexpr size_t kWideWindow = 24;

}  // namespace

Solver::Solver(const Grid& grid, std::optional<int> total, uint64_t sweep_limit)
    : untouched_(grid, total),
      sweep_limit_(sweep_limit),
      known_(untouched_),
      singles_(grid.sum_count()),
      pairs_(grid.sum_count()),
      narrow_windows_(grid.sum_count()),
      wide_windows_(grid.sum_count()),
      groups_(grid.sum_count()),
      frontier_(grid.sum_count()),
      given_up_(grid.sum_count()),
      seen_(grid.sum_count()) {
  await_laws();
}

void Solver::await_laws() {
  const Grid& grid = known_.grid();
  for (Sum law = grid.sum_count() - 1; grid.is_law(law); --law) singles_.push(law);
}

void Solver::reset() {
  known_ = untouched_;
  for (Agenda* agenda :
       {&singles_, &pairs_, &narrow_windows_, &wide_windows_, &groups_, &frontier_, &given_up_})
    agenda->clear();
  last_pair_.reset();
  tangled_ = gave_up_on_total_ = false;
  mine_count_due_ = total_due_ = true;
  await_laws();
}

void Solver::observe(Position position) {
  std::vector<Cell> numbers;
  for (Cell cell = known_.grid().size() - 1; cell >= 0; --cell) {
    if (position[cell] == kHidden) continue;
    known_.set(cell, position[cell]);
    if (known_.is_number(cell)) numbers.push_back(cell);
  }
  // High numbers come off the stack first. They find more mines each, which shortens hints.
  std::ranges::stable_sort(numbers, {}, [&](Cell cell) { return position[cell]; });
  for (const Cell cell : numbers) singles_.push(cell);
}

bool Solver::next(Rule hardest, Budget& budget, Step& step) {
  return next_single(budget, step) ||                                          //
         (hardest >= Rule::kPair && next_pair(budget, step)) ||                //
         (hardest >= Rule::kMineCount && next_mine_count(budget, step)) ||     //
         (hardest >= Rule::kEnumeration && next_enumeration(budget, step)) ||  //
         (hardest >= Rule::kEnumerationWithTotal && next_with_total(budget, step));
}

bool Solver::gave_up() {
  given_up_.keep_if([&](Cell cell) { return known_.is_clue(cell); });
  return gave_up_on_total_ || !given_up_.empty();
}

std::span<const Sum> Solver::frontier() {
  const auto is_clue = [&](Cell cell) { return known_.is_clue(cell); };
  // Where only single numbers are used, the clues get no further than the wait for pairs.
  pairs_.keep_if(is_clue);
  frontier_.keep_if(is_clue);
  frontier_.push_if(pairs_.cells(), is_clue);
  return frontier_.cells();
}

bool Solver::next_single(Budget& budget, Step& step) {
  budget.spend(5);
  while (!singles_.empty()) {
    const Cell cell = singles_.pop();
    if (!known_.is_number(cell)) continue;
    if (find_single(known_, cell, step)) return true;
    pairs_.push_if({&cell, 1}, [&](Cell at) { return known_.undecided_around(at) > 0; });
  }
  return false;
}

bool Solver::next_pair(Budget& budget, Step& step) {
  while (last_pair_ || !pairs_.empty()) {
    const auto [clue, after] = last_pair_ ? *last_pair_ : std::pair(pairs_.pop(), Cell{-1});
    last_pair_.reset();
    if (!known_.is_clue(clue)) continue;
    budget.spend(known_.grid().is_weighted() ? 60 : 10);
    if (find_pair(known_, clue, after, partners_, step)) {
      last_pair_.emplace(clue, step.clues[1]);
      return true;
    }
    for (Agenda* agenda : {&narrow_windows_, &wide_windows_, &groups_, &frontier_})
      agenda->push(clue);
  }
  return false;
}

bool Solver::next_mine_count(Budget& budget, Step& step) {
  if (!known_.total() || !std::exchange(mine_count_due_, false)) return false;
  const auto clues = frontier();
  budget.spend(clues.size());
  return find_mine_count(known_, clues, seen_, budget, step);
}

bool Solver::next_enumeration(Budget& budget, Step& step) {
  if (!tangled_ && next_in_group(std::min(kQuickSweep, sweep_limit_), budget, step)) return true;
  return tangled_ && (next_in_window(narrow_windows_, kNarrowWindow, budget, step) ||
                      next_in_window(wide_windows_, kWideWindow, budget, step) ||
                      next_in_group(sweep_limit_, budget, step));
}

bool Solver::next_in_window(Agenda& agenda, size_t clues, Budget& budget, Step& step) {
  while (!agenda.empty()) {
    const Cell seed = agenda.pop();
    if (!known_.is_clue(seed)) continue;
    seen_.clear();
    gather_group(known_, seed, seen_, group_, clues);
    if (group_.size() < clues) continue;  // a whole group, whose turn is next
    const uint64_t limit = std::min(kWindowSweep, sweep_limit_);
    if (enumerator_.prove(known_, group_, Rule::kEnumeration, limit, budget, step) &&
        step.decides_something())
      return true;
  }
  return false;
}

bool Solver::next_in_group(uint64_t limit, Budget& budget, Step& step) {
  const auto outside_group = [&](Cell cell) { return !seen_.contains(cell); };
  while (!groups_.empty()) {
    const Cell seed = groups_.pop();
    if (!known_.is_clue(seed)) continue;
    seen_.clear();
    gather_group(known_, seed, seen_, group_);
    budget.spend(groups_.cells().size() / 8);
    // One number or two have told all they can.
    const bool needed = group_.size() > 2;
    const bool finished =
        !needed || enumerator_.prove(known_, group_, Rule::kEnumeration, limit, budget, step);
    if (!finished && !std::exchange(tangled_, true)) {
      groups_.push(seed);
      return false;
    }
    groups_.keep_if(outside_group);
    given_up_.keep_if(outside_group);
    given_up_.push_if(group_, [&](Cell) { return !finished; });
    if (needed && finished && step.decides_something()) return true;
  }
  return false;
}

bool Solver::next_with_total(Budget& budget, Step& step) {
  if (!known_.total() || !std::exchange(total_due_, false)) return false;
  gave_up_on_total_ = false;
  if (gave_up() || !total_may_matter(known_, frontier(), seen_)) return false;
  gave_up_on_total_ = !enumerator_.prove(known_, frontier(), Rule::kEnumerationWithTotal,
                                         sweep_limit_, budget, step);
  return !gave_up_on_total_ && step.decides_something();
}

}  // namespace demine::deduce
