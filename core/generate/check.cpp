#include "generate/check.hpp"

#include <algorithm>

namespace demine::generate {

Verdict check(const Grid& grid, std::span<const uint8_t> layout, std::span<const Cell> starts,
              uint64_t sweep_limit, Budget& budget, std::vector<Cell> given) {
  Playthrough playthrough(grid, static_cast<int>(std::ranges::count(layout, kMine)), sweep_limit);
  playthrough.give(std::move(given));
  const deduce::Knowledge& known = playthrough.solver().known();
  Verdict verdict{{}, {}, std::vector<uint8_t>(grid.size(), kHidden)};
  int fewest_safe_left = grid.size();
  bool gave_up = false;

  // A start that a stuck game had opened, with its foothold, shows nothing new.
  std::vector<bool> hopeless(grid.size());
  const auto is_open = [&](Cell cell) { return known.is_number(cell); };
  const auto was_seen = [&](Cell start) {
    return is_open(start) && (!gives_foothold(grid, layout, start) ||
                              std::ranges::all_of(grid.neighbours(start), is_open));
  };
  for (const Cell start : starts) {
    if (hopeless[start]) continue;
    budget.spend(starts.size() / 8);
    const bool cleared = playthrough.play(layout, start, Rule::kEnumerationWithTotal, budget);
    if (known.safe_left() < fewest_safe_left) {
      fewest_safe_left = known.safe_left();
      verdict.start = start;
      verdict.reached.assign(known.position().begin(), known.position().end());
    }
    if (cleared) {
      verdict.grade = playthrough.grade();
      return verdict;
    }
    gave_up = gave_up || playthrough.solver().gave_up();
    for (const Cell other : starts)
      if (was_seen(other)) hopeless[other] = true;
  }
  if (gave_up) throw LimitReached("the work limit was reached");
  return verdict;
}

}  // namespace demine::generate
