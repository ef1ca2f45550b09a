#include "generate/moments.hpp"

#include <algorithm>

namespace demine::generate {

std::optional<HardMoments> count_hard_moments(Playthrough& playthrough,
                                              std::span<const uint8_t> layout, Cell start,
                                              Budget& budget) {
  deduce::Solver& solver = playthrough.solver();
  HardMoments moments;
  std::vector<Cell> safe;
  deduce::Step step;
  moments.cleared = playthrough.play(layout, start, Rule::kPair, budget);
  while (!moments.cleared) {
    safe.clear();
    while (solver.next(Rule::kEnumerationWithTotal, budget, step)) {
      for (const Cell cell : step.mines) solver.set(cell, kKnownMine);
      for (const Cell cell : step.safe) solver.set(cell, kUnknown);
      safe.insert(safe.end(), step.safe.begin(), step.safe.end());
    }
    if (solver.gave_up()) return std::nullopt;
    if (safe.empty()) break;
    ++moments.count;
    for (const Cell cell : safe) solver.set(cell, layout[cell]);
    moments.cleared = playthrough.resume(layout, Rule::kPair, budget);
  }
  return moments;
}

std::vector<std::vector<uint8_t>> positions_needing(Rule rule, Playthrough& playthrough,
                                                    std::span<const uint8_t> layout, Cell start,
                                                    Budget& budget) {
  deduce::Solver& solver = playthrough.solver();
  std::vector<std::vector<uint8_t>> positions;
  deduce::Step step;
  for (bool cleared = playthrough.play(layout, start, Rule::kSingle, budget);
       !cleared && solver.next(Rule::kEnumerationWithTotal, budget, step);
       cleared = playthrough.resume(layout, Rule::kSingle, budget)) {
    if (grade_of(step.rule) == rule) {
      std::vector<uint8_t> seen(layout.size());
      std::ranges::replace_copy(solver.known().position(), seen.begin(), kKnownMine, kHidden);
      if (positions.empty() || positions.back() != seen) positions.push_back(std::move(seen));
    }
    for (const Cell cell : step.mines) solver.set(cell, kKnownMine);
    for (const Cell cell : step.safe) solver.set(cell, layout[cell]);
  }
  return positions;
}

}  // namespace demine::generate
