#include "deduce/refutation.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "deduce/local_rules.hpp"
#include "deduce/mine_count.hpp"

namespace demine::deduce {
namespace {

// A proof of another cell is followed by one of a wanted cell, which is at least this long.
constexpr int kDetour = 3;

// Follows one supposition breadth first, so that the conflict found is a near one.
class Supposition {
 public:
  Supposition(const Knowledge& known, bool may_count, Budget& budget)
      : known_(known), may_count_(may_count), budget_(budget) {}

  std::optional<Refutation> refute(Cell target, uint8_t opposite) {
    budget_.spend(known_.codes().size() / 16);
    set(target, opposite);
    Step step;
    try {
      while (next(step)) {
        for (const Cell cell : step.safe) set(cell, kUnknown);
        for (const Cell cell : step.mines) set(cell, kKnownMine);
        for (const auto* cells : {&step.safe, &step.mines})
          for (const Cell cell : *cells) found_by_[cell] = reasons_.size();
        reasons_.push_back({step.clues, is_counting_});
      }
    } catch (const Contradiction&) {
      reasons_.push_back({step.clues, is_counting_});
      return trace(target);
    }
    return {};
  }

 private:
  void set(Cell cell, uint8_t code) {
    known_.set(cell, code);
    for (const Sum sum : known_.grid().sums_over(cell)) changed_.push_back(sum);
  }

  // If it throws Contradiction, the step's clues are those that conflict.
  bool next(Step& step) {
    is_counting_ = false;
    while (singles_ < changed_.size()) {
      const Sum clue = changed_[singles_++];
      budget_.spend(3);
      step.clues = {clue};
      if (known_.is_number(clue) && find_single(known_, clue, step)) return true;
    }
    while (pairs_ < changed_.size()) {
      const Sum clue = changed_[pairs_++];
      budget_.spend(60);
      if (known_.is_clue(clue) && find_pair(known_, clue, -1, partners_, step)) {
        changed_.push_back(clue);
        return true;
      }
    }
    if (!may_count_) return false;
    is_counting_ = true;
    std::vector<Sum> frontier;
    for (Sum sum = 0; sum < known_.grid().sum_count(); ++sum)
      if (known_.is_clue(sum)) frontier.push_back(sum);
    budget_.spend(known_.codes().size());
    step.clues.clear();
    CellSet scratch(known_.grid().sum_count());
    return find_mine_count(known_, frontier, scratch, budget_, step);
  }

  Refutation trace(Cell target) const {
    std::set<size_t> needed{reasons_.size() - 1};
    std::set<Sum> clues;
    int reading = 0;
    // Each reason rests only on earlier ones, which this loop has yet to reach.
    for (size_t at = reasons_.size(); at-- > 0;) {
      if (!needed.contains(at)) continue;
      if (reasons_[at].uses_total) {
        ++reading;
        for (size_t earlier = 0; earlier < at; ++earlier) needed.insert(earlier);
      }
      for (const Sum clue : reasons_[at].clues) {
        clues.insert(clue);
        ++reading;
        for (const Cell cell : known_.grid().cells_of(clue))
          if (const auto found = found_by_.find(cell); found != found_by_.end())
            needed.insert(found->second);
      }
    }
    return {target, !known_.is_mine(target), {clues.begin(), clues.end()}, reading};
  }

  struct Reason {
    std::vector<Sum> clues;
    bool uses_total;
  };

  Knowledge known_;
  const bool may_count_;
  bool is_counting_ = false;  // whether the last step used the total
  Budget& budget_;
  std::vector<Sum> changed_, partners_;
  size_t singles_ = 0, pairs_ = 0;  // how far each rule has got through changed_
  std::vector<Reason> reasons_;
  std::map<Cell, size_t> found_by_;
};

}  // namespace

std::optional<Refutation> easiest_refutation(const Knowledge& known, const Step& whole,
                                             std::span<const Cell> wanted, uint64_t enough,
                                             Budget& budget) {
  std::optional<Refutation> best;
  for (const bool is_mine : {false, true}) {
    for (const Cell cell : is_mine ? whole.mines : whole.safe) {
      if (budget.spent() > enough) return best;
      auto found = Supposition(known, uses_total(whole.rule), budget)
                       .refute(cell, is_mine ? kUnknown : kKnownMine);
      if (!found) continue;
      found->reading += std::ranges::count(wanted, cell) ? 0 : kDetour;
      if (!best || found->reading < best->reading) best = std::move(found);
    }
  }
  return best;
}

}  // namespace demine::deduce
