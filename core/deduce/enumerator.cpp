#include "deduce/enumerator.hpp"

namespace demine::deduce {

bool Enumerator::prove(const Knowledge& known, std::span<const Sum> clues, Rule rule,
                       uint64_t limit, Budget& budget, Step& step) {
  // The sweep has a budget of its own, and passes its work on so that `budget` can stop it.
  uint64_t charged = 0;
  Budget share;
  const auto charge = [&] { budget.spend(share.spent() - std::exchange(charged, share.spent())); };
  share = Budget(limit, std::ref(charge));

  constraints_.build(known.grid(), known.position(), clues);
  try {
    if (!prover_.count(constraints_, uses_total(rule) ? known.total() : std::nullopt, share))
      throw Contradiction();
  } catch (const LimitReached&) {
    charge();  // throws again if it was `budget` that ran out
    return false;
  }
  charge();
  step.begin(rule);
  step.clues.assign(clues.begin(), clues.end());
  conclude(known, step);
  return true;
}

void Enumerator::conclude(const Knowledge& known, Step& step) const {
  const auto groups = constraints_.groups();
  for (int32_t group = 0; group < std::ssize(groups); ++group) {
    const ShortList& cells = groups[group].cells;
    const CountSet possible = prover_.possible_mines(group);
    if (possible == 1) step.safe.insert(step.safe.end(), cells.begin(), cells.end());
    if (possible == 1u << cells.size())
      step.mines.insert(step.mines.end(), cells.begin(), cells.end());
  }
  if (!uses_total(step.rule)) return;
  const bool all_safe = is_zero(prover_.interior_mine_layouts());
  if (!all_safe && !is_zero(prover_.interior_safe_layouts())) return;
  for (Cell cell = 0; cell < known.grid().size(); ++cell)
    if (constraints_.is_interior(known.position(), cell))
      (all_safe ? step.safe : step.mines).push_back(cell);
}

}  // namespace demine::deduce
