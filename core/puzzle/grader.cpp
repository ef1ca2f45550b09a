#include "puzzle/grader.hpp"

#include <algorithm>

namespace demine::puzzle {
namespace {

// These change the time, and never an answer.
constexpr size_t kFewestCellsFreed = 12;
// It is divided by the cells, as counting in parts gains most on a large board.
constexpr uint64_t kMostWorkAtOnce = 1'000'000'000;

}  // namespace

Grader::Grader(const Grid& grid, std::optional<int> total, std::vector<Cell> wanted,
               uint64_t sweep_limit)
    : wanted_(std::move(wanted)), solver_(grid, total, sweep_limit) {}

std::optional<Rule> Grader::grade(Position puzzle, Rule hardest, Budget& budget) {
  begin(puzzle, budget);
  if (decide(wanted_, std::min(hardest, Rule::kMineCount), budget)) return needed_;
  if (hardest < Rule::kEnumeration) return {};
  if (!count_at_once(budget)) decide(wanted_, hardest, budget);
  return are_decided(wanted_) ? std::optional(Rule::kEnumeration) : std::nullopt;
}

bool Grader::is_spare(Position puzzle, Position solved, Cell clue, Rule grade, Budget& budget) {
  std::vector<uint8_t> rest(puzzle.begin(), puzzle.end());
  rest[clue] = kHidden;
  if (grade < Rule::kEnumeration) return this->grade(rest, grade, budget).has_value();

  // Once these are decided the clue has nothing to add, so the rest follows as it did before.
  std::vector<Cell> goals{clue};
  for (const Cell cell : known().grid().neighbours(clue)) goals.push_back(cell);
  const auto is_enough = [&](Rule hardest) {
    return decide(goals, hardest, budget) || are_decided(wanted_);
  };
  begin(rest, budget);
  if (is_enough(Rule::kPair)) return true;
  std::ranges::copy(known().position(), rest.begin());
  if (has_rival_near(clue, rest, solved, budget)) return false;
  begin(rest, budget);
  if (count_at_once(budget)) return are_decided(wanted_);
  return is_enough(Rule::kEnumeration);
}

std::vector<uint8_t> Grader::solved() const {
  std::vector<uint8_t> cells(known().position().begin(), known().position().end());
  std::ranges::replace_if(cells, [](uint8_t code) { return code <= kMaxShown; }, kUnknown);
  return cells;
}

void Grader::begin(Position puzzle, Budget& budget) {
  budget.spend(4 * known().grid().sum_count());
  solver_.reset();
  solver_.observe(puzzle);
  needed_ = Rule::kSingle;
}

bool Grader::decide(std::span<const Cell> goals, Rule hardest, Budget& budget) {
  if (hardest == Rule::kEnumeration) hardest = kAnyRule;  // with the total or not, it is one grade
  for (const Cell goal : goals) {
    while (known().is_undecided(goal)) {
      if (solver_.next(hardest, budget, step_)) {
        record_step();
      } else if (hardest == kAnyRule && solver_.gave_up()) {
        throw OutOfWork();
      } else {
        return false;
      }
    }
  }
  return true;
}

// Most clues are needed, and a count that shows it is slow, since much is left open. But a puzzle
// that is ambiguous even with its far cells given away is ambiguous without them.
bool Grader::has_rival_near(Cell clue, Position stuck, Position solved, Budget& budget) {
  const int width = known().grid().width();
  std::vector<std::pair<int, Cell>> by_distance;
  for (Cell cell = 0; cell < std::ssize(stuck); ++cell) {
    const int down = cell / width - clue / width, across = cell % width - clue % width;
    if (stuck[cell] == kHidden) by_distance.emplace_back(down * down + across * across, cell);
  }
  std::ranges::sort(by_distance);
  std::vector<uint8_t> helped(stuck.begin(), stuck.end());
  for (size_t freed = kFewestCellsFreed; freed + freed / 8 < by_distance.size();
       freed += freed / 3) {
    for (size_t at = 0; const auto& [distance, cell] : by_distance)
      helped[cell] = at++ < freed ? kHidden : solved[cell];
    begin(helped, budget);
    if (!count_at_once(budget)) break;
    if (!are_decided(wanted_)) return true;
  }
  return false;
}

// Proves all that can be proved, by one count, where the solver would try parts of it first for the
// sake of short hints. False if that count is too slow.
bool Grader::count_at_once(Budget& budget) {
  if (decide(wanted_, Rule::kSingle, budget)) return true;
  const Rule rule = known().total() ? Rule::kEnumerationWithTotal : Rule::kEnumeration;
  const uint64_t limit = kMostWorkAtOnce / known().grid().size();
  if (!enumerator_.prove(known(), solver_.frontier(), rule, limit, budget, step_)) return false;
  record_step();
  return true;
}

bool Grader::are_decided(std::span<const Cell> cells) const {
  return std::ranges::none_of(cells, [&](Cell cell) { return known().is_undecided(cell); });
}

void Grader::record_step() {
  needed_ = std::max(needed_, step_.rule);
  for (const Cell cell : step_.mines) solver_.set(cell, kKnownMine);
  for (const Cell cell : step_.safe) solver_.set(cell, kUnknown);
}

}  // namespace demine::puzzle
