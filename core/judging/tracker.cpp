#include "judging/tracker.hpp"

#include <algorithm>

namespace demine::judging {

using deduce::Rule;

Tracker::Tracker(const Grid& grid, int total, uint64_t question_work, uint64_t game_work)
    : grid_(grid), total_(total), question_work_(question_work), work_left_(game_work) {
  levels_.reserve(4);
  for (const Rule rule : {Rule::kSingle, Rule::kPair, Rule::kMineCount, Rule::kEnumeration})
    levels_.push_back({rule, deduce::Solver(grid, total, question_work / 16)});
}

void Tracker::learn(Cell cell, uint8_t code) {
  lessons_.emplace_back(cell, code);
  is_weighed_.reset();
}

template <class Task>
bool Tracker::within_limits(Task task) {
  if (work_left_ == 0) return false;
  Budget budget(std::min(question_work_, work_left_));
  bool is_finished = true;
  try {
    task(budget);
  } catch (const LimitReached&) {
    is_finished = false;
  }
  work_left_ -= std::min(work_left_, budget.spent());
  return is_finished;
}

uint8_t Tracker::advance(Level& level, Cell cell) {
  deduce::Solver& solver = level.solver;
  for (; level.learned < lessons_.size(); ++level.learned)
    solver.set(lessons_[level.learned].first, lessons_[level.learned].second);
  const auto reason = [&](Budget& budget) {
    deduce::Step step;
    while (solver.known().is_undecided(cell) && solver.next(level.hardest, budget, step)) {
      for (const Cell mine : step.mines) solver.set(mine, kKnownMine);
      for (const Cell safe : step.safe) solver.set(safe, kUnknown);
    }
  };
  // The local rules cost a fixed amount for each cell that opens, so they need no limit.
  if (Budget unlimited; level.hardest <= Rule::kPair) {
    reason(unlimited);
  } else {
    within_limits(reason);
  }
  return solver.known().position()[cell];
}

Ruling Tracker::rule_on(Cell cell) {
  for (Level& level : levels_)
    if (const uint8_t code = advance(level, cell); code != kHidden)
      return {code == kKnownMine ? Certainty::kMine : Certainty::kSafe, level.hardest};
  if (!weigh_position()) return {Certainty::kTooTangled, {}};
  if (known_[cell] == kHidden) return {Certainty::kNeither, {}};
  return {known_[cell] == kKnownMine ? Certainty::kMine : Certainty::kSafe, Rule::kEnumeration};
}

bool Tracker::weigh(Position position, std::vector<double>& chances) {
  return within_limits([&](Budget& budget) {
    budget.spend(8 * position.size());
    constraints_.build(grid_, position);
    if (!odds_.weigh(constraints_, total_, budget)) throw deduce::Contradiction();
    chances.resize(position.size());
    odds_.fill(constraints_, position, chances);
  });
}

bool Tracker::weigh_position() {
  if (is_weighed_) return *is_weighed_;
  is_weighed_ = false;
  if (work_left_ == 0) return false;
  // What the solver has proved makes the count smaller, and changes no chance.
  const Position proved = levels_.back().solver.known().position();
  known_.assign(proved.begin(), proved.end());
  for (size_t at = levels_.back().learned; at < lessons_.size(); ++at)
    known_[lessons_[at].first] = lessons_[at].second;
  if (!weigh(known_, chances_)) return false;
  layouts_ = ratio(odds_.layouts(), Wide(1));
  for (Cell cell = 0; cell < grid_.size(); ++cell)
    if (known_[cell] == kHidden && (chances_[cell] == 0 || chances_[cell] == 1))
      known_[cell] = chances_[cell] == 0 ? kUnknown : kKnownMine;
  return *(is_weighed_ = true);
}

std::optional<Guess> Tracker::weigh_guess(std::span<const Cell> cells) {
  if (!weigh_position()) return {};
  Guess guess{0, 1, layouts_, known_};
  for (Cell cell = 0; cell < grid_.size(); ++cell)
    if (known_[cell] > kMaxShown) guess.least_risk = std::min(guess.least_risk, chances_[cell]);

  // Each cell's chance is taken among the layouts in which those before it are safe.
  std::vector<uint8_t> supposed = known_;
  std::vector<double> chances = chances_;
  bool is_stale = false;
  for (const Cell cell : cells) {
    if (supposed[cell] == kUnknown) continue;
    if (std::exchange(is_stale, true) && !weigh(supposed, chances)) return {};
    if (chances[cell] == 1) {
      guess.risk = 1;
      break;
    }
    guess.risk = std::min(guess.risk + (1 - guess.risk) * chances[cell], 1 - 0x1p-53);
    supposed[cell] = kUnknown;
  }
  return guess;
}

}  // namespace demine::judging
