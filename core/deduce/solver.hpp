// Reasons like a careful player: always by the easiest rule, and only about what has changed.
// It sees what a player sees. Hints, grades and the generator all run on it.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "board/budget.hpp"
#include "deduce/agenda.hpp"
#include "deduce/enumerator.hpp"
#include "deduce/groups.hpp"
#include "deduce/knowledge.hpp"
#include "deduce/step.hpp"

namespace demine::deduce {

class Solver {
 public:
  // Starts on the untouched board. No one enumeration takes more work than `sweep_limit`.
  Solver(const Grid& grid, std::optional<int> total, uint64_t sweep_limit);

  // Back to the untouched board.
  void reset();

  void observe(Position position);

  void lower_sweep_limit(uint64_t limit) { sweep_limit_ = std::min(sweep_limit_, limit); }

  // Records a change, as Knowledge::set does.
  void set(Cell cell, uint8_t code) {
    known_.set(cell, code);
    const auto is_number = [codes = known_.codes()](Sum at) { return codes[at] <= kMaxShown; };
    singles_.push_if(known_.grid().sums_over(cell), is_number);
    singles_.push_if({&cell, 1}, is_number);
    mine_count_due_ = total_due_ = true;
  }

  // Fills `step` with a deduction by the easiest rule that has one, up to `hardest`. The caller
  // records it with set(), or is not offered it again until something near it changes.
  // Throws Contradiction.
  bool next(Rule hardest, Budget& budget, Step& step);

  // For a caller who records only some of what the last enumeration found.
  void offer_last_group_again() {
    groups_.push_if(group_, [&](Sum clue) { return known_.is_clue(clue); });
  }

  // After next() found nothing by any rule: whether something may yet follow, because an
  // enumeration was past the limit. If not, no undecided cell can be proved safe or a mine.
  bool gave_up();

  const Knowledge& known() const { return known_; }

  // Every clue, laws included, once next() has found nothing.
  std::span<const Sum> frontier();

 private:
  void await_laws();
  bool next_single(Budget& budget, Step& step);
  bool next_pair(Budget& budget, Step& step);
  bool next_mine_count(Budget& budget, Step& step);
  bool next_enumeration(Budget& budget, Step& step);
  bool next_in_window(Agenda& agenda, size_t clues, Budget& budget, Step& step);
  bool next_in_group(uint64_t limit, Budget& budget, Step& step);
  bool next_with_total(Budget& budget, Step& step);

  const Knowledge untouched_;
  uint64_t sweep_limit_;
  Knowledge known_;

  // A number whose surroundings changed passes down these in turn, for as long as it is a clue.
  Agenda singles_, pairs_, narrow_windows_, wide_windows_, groups_;
  Agenda frontier_;
  Agenda given_up_;  // the clues of groups whose last sweep was past the limit

  // The last pair offered, from which the search for that clue's partners goes on.
  std::optional<std::pair<Sum, Sum>> last_pair_;
  bool tangled_ = false;  // a group was slow to sweep, so parts of groups are tried first
  bool mine_count_due_ = true;
  bool total_due_ = true;
  bool gave_up_on_total_ = false;

  Enumerator enumerator_;
  CellSet seen_;
  std::vector<Sum> group_, partners_;
};

}  // namespace demine::deduce
