#include "deduce/weighted.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

namespace demine::deduce {
namespace {

// What a cell adds to a tally.
constexpr int adds(int weight, bool is_mine) { return std::max(is_mine ? weight : -weight, 0); }

// Undecided cells of one sum, each with its weight there and in a second sum.
class Terms {
 public:
  struct Term {
    Cell cell;
    int8_t weight;
    int8_t second_weight;
  };

  Terms() {}
  Terms(const Knowledge& known, Sum sum) {
    const int8_t* weight = known.grid().weights_of(sum).data();
    for (const Cell cell : known.grid().cells_of(sum)) {
      terms_[size_] = {cell, *weight++, 0};
      size_ += known.is_undecided(cell);
    }
  }

  int size() const { return size_; }
  const Term* begin() const { return terms_.data(); }
  const Term* end() const { return terms_.data() + size_; }

  // Takes the cells that both have out of each.
  static Terms take_shared(Terms& first, Terms& second) {
    Terms shared;
    int kept = 0;
    for (const Term term : first) {
      const Term* const twin = std::ranges::find(second, term.cell, &Term::cell);
      if (twin == second.end()) {
        first.terms_[kept++] = term;
        continue;
      }
      shared.terms_[shared.size_++] = {term.cell, term.weight, twin->weight};
      second.terms_[twin - second.begin()] = second.terms_[second.size_ - 1];
      --second.size_;
    }
    first.size_ = kept;
    return shared;
  }

  // The tallies that the cells can make, but for `skipped`.
  CountSet tallies(const Term* skipped = nullptr) const {
    CountSet made = 1;
    for (const Term& term : *this) made |= &term == skipped ? 0 : made << std::abs(term.weight);
    return made;
  }

 private:
  std::array<Term, kMaxTally + 1> terms_;
  int size_ = 0;
};

// Adds the cells that are settled if the terms' tally is one of `wanted`, which they can make.
void settle(const Terms& terms, CountSet wanted, Step& step) {
  // By the size of a weight: whether such a cell can add it, and whether it can add nothing.
  uint32_t tried = 0, can_add = 0, can_stay = 0;
  for (const Terms::Term& term : terms) {
    const int size = std::abs(term.weight);
    const uint32_t bit = 1u << size;
    if ((tried & bit) == 0) {
      const CountSet others = terms.tallies(&term);
      tried |= bit;
      can_add |= others << size & wanted ? bit : 0;
      can_stay |= others & wanted ? bit : 0;
    }
    if (can_add & can_stay & bit) continue;
    (((can_add & bit) != 0) == (term.weight > 0) ? step.mines : step.safe).push_back(term.cell);
  }
}

// What is left of `wanted` when any one of `taken` is made elsewhere.
CountSet less(CountSet wanted, CountSet taken) {
  CountSet left = 0;
  for (; taken != 0; taken &= taken - 1) left |= wanted >> std::countr_zero(taken);
  return left;
}

// The pairs of tallies that shared cells can make in two sums.
class Plane {
 public:
  explicit Plane(const Terms& shared, const Terms::Term* skipped = nullptr) {
    seconds_[0] = 1;
    for (const Terms::Term& term : shared) {
      if (&term == skipped) continue;
      const int size = std::abs(term.weight);
      const int if_added = adds(term.second_weight, term.weight > 0);
      const int if_not = adds(term.second_weight, term.weight < 0);
      for (int first = most_ + size; first >= 0; --first) {
        const CountSet staying = first <= most_ ? seconds_[first] << if_not : 0;
        seconds_[first] = staying | (first >= size ? seconds_[first - size] << if_added : 0);
      }
      most_ += size;
    }
  }

  struct Tallies {
    CountSet first = 0, second = 0;
  };

  // Each sum's tallies in the pairs that suit both.
  Tallies within(Tallies wanted) const {
    Tallies found;
    for (int first = 0; first <= most_; ++first) {
      const CountSet seconds = wanted.first >> first & 1 ? seconds_[first] & wanted.second : 0;
      found.first |= CountSet{seconds != 0} << first;
      found.second |= seconds;
    }
    return found;
  }

 private:
  std::array<CountSet, kMaxTally + 1> seconds_;  // by the first tally, up to most_
  int most_ = 0;
};

// As settle, for cells that two sums weigh differently.
void settle_on_plane(const Terms& shared, Plane::Tallies wanted, Step& step) {
  for (const Terms::Term& term : shared) {
    const Plane others(shared, &term);
    for (const bool is_mine : {false, true}) {
      const Plane::Tallies rest{wanted.first >> adds(term.weight, is_mine),
                                wanted.second >> adds(term.second_weight, is_mine)};
      if (others.within(rest).first == 0) (is_mine ? step.safe : step.mines).push_back(term.cell);
    }
  }
}

}  // namespace

bool weigh_single(const Knowledge& known, Sum clue, Step& step) {
  const Terms terms(known, clue);
  const CountSet needs = known.needs(clue) & terms.tallies();
  if (needs == 0) throw Contradiction();
  step.begin(Rule::kSingle);
  settle(terms, needs, step);
  step.clues.push_back(clue);
  return step.decides_something();
}

bool weigh_pair(const Knowledge& known, Sum first, Sum second, Step& step) {
  Terms first_only(known, first), second_only(known, second);
  const Terms shared = Terms::take_shared(first_only, second_only);
  const CountSet first_needs = known.needs(first), second_needs = known.needs(second);
  const Plane::Tallies wanted{less(first_needs, first_only.tallies()),
                              less(second_needs, second_only.tallies())};
  // Two numbers weigh their shared cells alike, which leaves only a line of the plane.
  const bool is_line = !known.grid().is_law(first) && !known.grid().is_law(second);
  const CountSet on_line = shared.tallies() & wanted.first & wanted.second;
  const auto inside = is_line ? Plane::Tallies{on_line, on_line} : Plane(shared).within(wanted);
  step.begin(Rule::kPair);
  step.clues = {first, second};
  if (inside.first == 0) throw Contradiction();

  settle(first_only, less(first_needs, inside.first), step);
  is_line ? settle(shared, on_line, step) : settle_on_plane(shared, wanted, step);
  settle(second_only, less(second_needs, inside.second), step);
  return step.decides_something();
}

MineCounts weigh_mines(const Knowledge& known, Sum clue) {
  const Terms terms(known, clue);
  std::array<CountSet, kMaxTally + 1> tallies{1};  // by the number of mines
  int cells = 0;
  for (const Terms::Term& term : terms) {
    for (int mines = ++cells; mines >= 0; --mines) {
      tallies[mines] <<= adds(term.weight, false);
      if (mines > 0) tallies[mines] |= tallies[mines - 1] << adds(term.weight, true);
    }
  }
  CountSet counts = 0;
  for (int mines = 0; mines <= cells; ++mines)
    counts |= CountSet{(tallies[mines] & known.needs(clue)) != 0} << mines;
  return {counts, cells};
}

}  // namespace demine::deduce
