// Plays a layout with its mines in view, to prove cheaply that a player would have to guess.
#pragma once

#include <array>
#include <span>

#include "board/budget.hpp"
#include "generate/geometry.hpp"
#include "generate/rows.hpp"

namespace demine::generate {

// A safe cell is in doubt if a rival layout, one that fits the total and the count of mines around
// each open cell, has a mine there. This digs each cell for which it finds no rival. If only
// cells in doubt are left, no rule clears the layout, whatever the order of its steps.
class RivalFinder {
 public:
  static bool covers(const Grid& grid, Geometry geometry);

  explicit RivalFinder(const Grid& grid);

  // True is a proof. False is not, as a long search for a rival is given up. `start` is safe.
  bool needs_guess(std::span<const Cell> mines, Cell start, Budget& budget);

 private:
  static constexpr int kMargin = 2;
  static constexpr int kMostChanges = 200;  // in one search

  Spot spot_of(Cell cell) const;
  void follow_easy_rules(Spot dug);
  Spot first_undoubted(Budget& budget);

  // The search for a rival. Each returns whether the changes made so far lead to one.
  bool change(Spot spot, int first_unsettled);
  bool settle_numbers(int first_unsettled);
  bool settle_total();

  const int width_;
  const int end_row_;
  Rows board_{}, mines_{};
  Rows undecided_{};  // less, during a search, the cells that it has fixed

  // Where the easy rules are stuck. Inner cells are undecided, and beside no number.
  Rows open_{}, frontier_{}, doubted_{};
  int inner_mines_ = 0, inner_safe_ = 0;

  // The rival's mines less the layout's: in all, and around the numbers that saw a change.
  int total_excess_ = 0;
  std::array<int8_t, kRowBits * kRowBits> excess_{};
  std::array<uint16_t, kMostChanges * kMaxNeighbours> touched_;
  int touched_count_ = 0;
  int changes_ = 0;
};

}  // namespace demine::generate
