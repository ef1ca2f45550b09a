// A position with what has been proved about it. Here kUnknown is also a cell proved safe.
#pragma once

#include <optional>
#include <vector>

#include "board/grid.hpp"

namespace demine::deduce {

class Knowledge {
 public:
  // Starts with every cell undecided.
  Knowledge(const Grid& grid, std::optional<int> total)
      : grid_(&grid),
        total_(total),
        cells_(grid.size(), kHidden),
        around_(grid.size()),
        undecided_(grid.size()) {
    for (Cell cell = 0; cell < grid.size(); ++cell)
      around_[cell] = static_cast<uint8_t>(grid.neighbours(cell).size());
  }

  const Grid& grid() const { return *grid_; }
  Position position() const { return cells_; }
  std::optional<int> total() const { return total_; }

  bool is_undecided(Cell cell) const { return cells_[cell] == kHidden; }
  bool is_mine(Cell cell) const { return cells_[cell] == kKnownMine; }
  bool is_number(Cell cell) const { return cells_[cell] <= kMaxShown; }
  // A number that still has something to tell.
  bool is_clue(Cell cell) const { return is_number(cell) & (undecided_around(cell) > 0); }

  int undecided() const { return undecided_; }
  int undecided_around(Cell cell) const { return around_[cell] % kOneMine; }
  int mines_around(Cell cell) const { return around_[cell] / kOneMine; }
  // These two need the total.
  int mines_left() const { return *total_ - mines_; }
  int safe_left() const { return undecided_ - mines_left(); }

  // How many mines the number at `cell` allows among its undecided neighbours.
  CountSet needs(Cell cell) const {
    return (grid_->meaning(cells_[cell]) >> mines_around(cell)) & up_to(undecided_around(cell));
  }

  // Any change: a proof, a dig, a new number, or kHidden to forget the cell.
  void set(Cell cell, uint8_t code) {
    const uint8_t old = cells_[cell];
    cells_[cell] = code;
    undecided_ += (code == kHidden) - (old == kHidden);
    mines_ += (code == kKnownMine) - (old == kKnownMine);
    const auto change = static_cast<uint8_t>(weight(code) - weight(old));
    uint8_t* const around = around_.data();
    for (const Cell neighbour : grid_->neighbours(cell)) around[neighbour] += change;
  }

 private:
  // around_ holds two counts in a byte: kOneMine * proven mines + undecided cells.
  static constexpr int kOneMine = 16;
  static_assert(kMaxNeighbours < kOneMine && kMaxNeighbours * kOneMine < 256);
  static constexpr int weight(uint8_t code) {
    return (code == kHidden) + kOneMine * (code == kKnownMine);
  }

  const Grid* grid_;
  std::optional<int> total_;
  std::vector<uint8_t> cells_;
  std::vector<uint8_t> around_;
  int undecided_;
  int mines_ = 0;
};

}  // namespace demine::deduce
