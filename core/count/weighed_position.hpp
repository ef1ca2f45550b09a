// A position with its odds, in which more can be supposed.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "count/odds.hpp"

namespace demine {

// What a player knows besides the position.
struct Setting {
  const Grid& grid;
  std::optional<int> mines;

  // With no total, each cell's chance of a mine before the numbers are seen.
  double density = 0;

  // Empty, or whether each cell lies past a cut side. Such a cell counts, but cannot be dug.
  std::vector<uint8_t> unseen = {};

  bool is_unseen(Cell cell) const { return !unseen.empty() && unseen[cell]; }
};

// Reusable: it allocates nothing once the buffers have grown.
class WeighedPosition {
 public:
  explicit WeighedPosition(const Setting& setting)
      : setting_(setting), grid_(setting.grid), chances_(grid_.size()) {}

  void observe(Position position);

  // `numbers` are the numbers and laws to heed: at least those with a hidden cell.
  void assign(Position position, std::span<const Cell> numbers);
  void assign(const WeighedPosition& other) { assign(other.cells_, other.numbers_); }

  // Supposes a number, a known mine or kUnknown at a hidden cell.
  void set(Cell cell, uint8_t code);

  // Whether any layout fits. Throws LimitReached.
  bool weigh(Budget& budget);

  // If the numbers are too tangled, it heeds ever fewer of them and returns false. The chances are
  // then estimates, but 0 and 1 are still proofs. Throws std::invalid_argument if nothing fits.
  bool weigh_or_estimate(Budget& budget);

  // Marks the proved mines. If there were any, it returns true and needs weighing again.
  bool mark_proved_mines();

  const Grid& grid() const { return grid_; }
  const Setting& setting() const { return setting_; }
  Position position() const { return cells_; }

  // The rest needs a weighing that found a layout.
  const Constraints& constraints() const { return constraints_; }
  const Odds& odds() const { return odds_; }
  double chance(Cell cell) const { return chances_[cell]; }
  bool is_undecided(Cell cell) const { return (chances_[cell] > 0) & (chances_[cell] < 1); }
  bool is_safe(Cell cell) const { return cells_[cell] == kHidden && chances_[cell] == 0; }
  bool is_mine(Cell cell) const { return chances_[cell] == 1; }
  // Whether it shows a number, or might once it is dug.
  bool can_show(Cell cell) const { return cells_[cell] != kUnknown && !is_mine(cell); }
  bool is_interior(Cell cell) const { return constraints_.is_interior(cells_, cell); }

  // Infinite past the range of a double. With no total, a rough count of the likely layouts.
  double layouts() const;

  // The chance that what this position supposes, beyond what `whole` knows, is true.
  double share_of(const WeighedPosition& whole) const;

 private:
  bool has_hidden_neighbour(Sum sum) const;

  const Setting& setting_;
  const Grid& grid_;
  std::vector<uint8_t> cells_;
  std::vector<Cell> numbers_;
  Constraints constraints_;
  Odds odds_;
  std::vector<double> chances_;
};

}  // namespace demine
