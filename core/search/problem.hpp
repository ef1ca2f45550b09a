// A position cut down to the cells that still matter, in the form that the search starts from.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "grid/budget.hpp"
#include "grid/constraints.hpp"
#include "search/search.hpp"

namespace demine::search {

// Random words for one cell in one state. A state's key under symmetry s is the sum of [s] over
// its cells, so one pass gives all the keys.
struct alignas(64) KeyTerm {
  std::array<uint64_t, kMaxSymmetries> check;
  std::array<uint64_t, kMaxSymmetries> place;
};

// A cell's terms are indexed by the mines that its number still needs, 1 to 7 (0 adds nothing: it
// has no undecided neighbour), or by one of these.
inline constexpr int kUndecidedTerm = 8;
inline constexpr int kPendingTerm = 9;
using KeyTerms = std::array<KeyTerm, 10>;

// The sites are the columns, and after them the numbers beside an undecided cell. A column is a
// cell that is undecided, or one that is safe and may show something about those.
struct Problem {
  static constexpr int kAlwaysSafe = -1;
  static constexpr int kAlwaysMine = -2;

  // Throws as solve() does.
  Problem(const Grid& grid, const Request& request, size_t memory_limit, Budget& budget);

  // The ways to choose `mines` of `cells` interior cells, or kUnbounded if there are more.
  Count choices(int cells, int mines) const { return choices_[cells * (most_inside + 1) + mines]; }

  int columns = 0;
  int mines = 0;                      // in the columns
  std::vector<ShortList> neighbours;  // of each site, those that are columns
  std::vector<KeyTerms> key_terms;    // of each site
  std::vector<int> sweep_order;       // of each column, going along the grid's longer side
  std::vector<int> move_columns;      // of each move; or kAlwaysSafe, or kAlwaysMine

  // The undecided columns that no number touches, and the most mines that they can hold.
  std::vector<int> interior;
  int most_inside = 0;

  // Each way to fill the other columns, as `row_words` words of bits.
  std::vector<uint64_t> rows;
  int row_words = 0;

 private:
  void list_rows(const Constraints& constraints, int total, const std::vector<int>& column_of,
                 size_t memory_limit, Budget& budget);
  void tabulate_choices();

  std::vector<Count> choices_;
};

}  // namespace demine::search
