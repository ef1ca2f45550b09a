#include "generate/rivals.hpp"

#include <algorithm>
#include <utility>

namespace demine::generate {
namespace {

constexpr Spot kNoSpot = 0;

// For each column, whether some cells include an undecided mine, and an undecided safe cell.
struct Contents {
  Row mines, safe;

  Contents operator|(Contents other) const { return {mines | other.mines, safe | other.safe}; }
  Contents wide() const { return {widened(mines), widened(safe)}; }
};

// A number decides its cells if they are all of one kind.
Row single_decides(Contents cells) { return ~(cells.mines & cells.safe); }

// Two numbers decide the cells that they do not share, if one's are all mines and the other's safe.
Row pair_decides(Contents one, Contents other) {
  return ~((one.safe | other.mines) & (one.mines | other.safe));
}

}  // namespace

bool RivalFinder::covers(const Grid& grid, Geometry geometry) {
  return geometry == Geometry::kSquares &&
         std::max(grid.width(), grid.height()) <= kRowBits - 2 * kMargin;
}

RivalFinder::RivalFinder(const Grid& grid)
    : width_(grid.width()), end_row_(kMargin + grid.height()) {
  std::fill(&board_[kMargin], &board_[end_row_], ((Row{1} << width_) - 1) << kMargin);
}

bool RivalFinder::needs_guess(std::span<const Cell> mines, Cell start, Budget& budget) {
  budget.spend(width_ * end_row_ / 2);
  mines_ = {};
  for (const Cell mine : mines) mines_.add(spot_of(mine));
  undecided_ = board_;
  for (Spot spot = spot_of(start); spot != kNoSpot; spot = first_undoubted(budget)) {
    undecided_.remove(spot);
    follow_easy_rules(spot);
  }
  for (int row = kMargin; row < end_row_; ++row)
    if ((undecided_[row] & ~mines_[row]) != 0) return true;
  return false;
}

Spot RivalFinder::spot_of(Cell cell) const {
  return (cell / width_ + kMargin) * kRowBits + cell % width_ + kMargin;
}

// Single numbers, and pairs that touch along a side, a whole row of them at once.
void RivalFinder::follow_easy_rules(Spot dug) {
  // A row's turn reads and changes four rows, from the one above it. Bit n stands for row n.
  const Row all_rows = (Row{1} << end_row_) - (Row{1} << kMargin);
  for (Row due = Row{0b1111} << (dug / kRowBits - 2); (due &= all_rows) != 0;) {
    for (Row rows = std::exchange(due, 0); rows != 0; rows &= rows - 1) {
      const int row = std::countr_zero(rows);
      const auto contents = [&](int at) {
        return Contents{undecided_[at] & mines_[at], undecided_[at] & ~mines_[at]};
      };
      const auto open = [&](int at) { return board_[at] & ~(undecided_[at] | mines_[at]); };
      const Contents columns = contents(row - 1) | contents(row) | contents(row + 1);
      const Row singles = open(row) & single_decides(columns.wide());
      const Row across = open(row) & open(row) >> 1 &
                         pair_decides({columns.mines << 1, columns.safe << 1},
                                      {columns.mines >> 2, columns.safe >> 2});
      const Row down = open(row) & open(row + 1) &
                       pair_decides(contents(row - 1).wide(), contents(row + 2).wide());

      const auto decide = [&](int at, Row cells) {
        due |= Row{(undecided_[at] & cells) != 0} * 0b1111 << at >> 2;
        undecided_[at] &= ~cells;
      };
      const Row beside = widened(singles) | across >> 1 | across << 2;
      decide(row - 1, beside | widened(down));
      decide(row, beside);
      decide(row + 1, beside);
      decide(row + 2, widened(down));
    }
  }
}

// A safe cell for which no rival is found, if there is one.
Spot RivalFinder::first_undoubted(Budget& budget) {
  for (int row = kMargin; row < end_row_; ++row)
    open_[row] = board_[row] & ~(undecided_[row] | mines_[row]);
  inner_mines_ = inner_safe_ = 0;
  for (int row = kMargin; row < end_row_; ++row) {
    frontier_[row] = undecided_[row] & widened(open_[row - 1] | open_[row] | open_[row + 1]);
    doubted_[row] = 0;
    if (const Row inner = undecided_[row] & ~frontier_[row]; inner != 0) {
      inner_mines_ += std::popcount(inner & mines_[row]);
      inner_safe_ += std::popcount(inner & ~mines_[row]);
    }
  }
  // An inner mine could as well be in any inner cell.
  const Rows& asked = inner_mines_ > 0 ? frontier_ : undecided_;
  for (int row = kMargin; row < end_row_; ++row) {
    while (const Row left = asked[row] & ~(mines_[row] | doubted_[row])) {
      const Spot spot = row * kRowBits + std::countr_zero(left);
      const int is_inner = !frontier_.has(spot);
      changes_ = 0;
      inner_safe_ -= is_inner;
      const bool has_rival = change(spot, 0);
      inner_safe_ += is_inner;
      undecided_.add(spot);
      budget.spend(3 * changes_);
      if (!has_rival) return spot;
    }
  }
  return kNoSpot;
}

// Tries the cell as what it is not. It then stays fixed as what it is, until the caller frees it.
bool RivalFinder::change(Spot spot, int first_unsettled) {
  if (++changes_ > kMostChanges) return false;
  undecided_.remove(spot);
  const int8_t gain = mines_.has(spot) ? -1 : 1;
  const int before = touched_count_;
  int after = before;
  for (Square numbers = open_.around(spot); numbers != 0; numbers &= numbers - 1)
    excess_[touched_[after++] = static_cast<uint16_t>(first_spot(numbers, spot))] += gain;
  touched_count_ = after;
  total_excess_ += gain;

  const bool found = settle_numbers(first_unsettled);
  if (found) doubted_.add(spot);

  total_excess_ -= gain;
  touched_count_ = before;
  for (int at = before; at < after; ++at) excess_[touched_[at]] -= gain;
  return found;
}

bool RivalFinder::settle_numbers(int first_unsettled) {
  while (first_unsettled < touched_count_ && excess_[touched_[first_unsettled]] == 0)
    ++first_unsettled;
  if (first_unsettled == touched_count_) return settle_total();
  const Spot number = touched_[first_unsettled];
  const Square mines = mines_.around(number);
  const Square choices = undecided_.around(number) & (excess_[number] > 0 ? mines : ~mines);
  bool found = false;
  for (Square left = choices; left != 0 && !found; left &= left - 1)
    found = change(first_spot(left, number), first_unsettled);
  undecided_.add_around(number, choices);
  return found;
}

bool RivalFinder::settle_total() {
  if (total_excess_ <= inner_mines_ && -total_excess_ <= inner_safe_) return true;
  bool found = false;
  for (int row = kMargin; row < end_row_ && !found; ++row) {
    Row left = undecided_[row] & frontier_[row] & (total_excess_ > 0 ? mines_[row] : ~mines_[row]);
    for (; left != 0 && !found; left &= left - 1) {
      const Spot spot = row * kRowBits + std::countr_zero(left);
      found = change(spot, touched_count_);
      undecided_.add(spot);
    }
  }
  return found;
}

}  // namespace demine::generate
