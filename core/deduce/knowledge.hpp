// A position with what has been proved about it. Here kUnknown is also a cell proved safe.
#pragma once

#include <optional>
#include <vector>

#include "board/grid.hpp"

namespace demine::deduce {

class Knowledge {
 public:
  // Starts with every cell undecided.
  Knowledge(const Grid& grid, std::optional<int> total);

  const Grid& grid() const { return *grid_; }
  Position position() const { return {codes_.data(), static_cast<size_t>(grid_->size())}; }
  std::optional<int> total() const { return total_; }
  // Whether there are no weights and no laws.
  bool only_counts() const { return only_counts_; }

  bool is_undecided(Cell cell) const { return codes_[cell] == kHidden; }
  bool is_mine(Cell cell) const { return codes_[cell] == kKnownMine; }
  // A law counts as a number for as long as it could be broken.
  bool is_number(Sum sum) const { return codes_[sum] <= kMaxShown; }
  // A number or a law that still has something to tell.
  bool is_clue(Sum sum) const { return is_number(sum) & (undecided_around(sum) > 0); }
  // The position, and then a code for each law.
  std::span<const uint8_t> codes() const { return codes_; }

  int undecided() const { return undecided_; }
  // How far a sum's undecided cells can move its tally. Without weights, how many they are.
  int undecided_around(Sum sum) const { return tallies_[sum] % kSettled; }
  // These two need the total.
  int mines_left() const { return *total_ - mines_; }
  int safe_left() const { return undecided_ - mines_left(); }

  // The tallies that a number or a law allows of its undecided cells, were there room for them.
  CountSet wants(Sum sum) const { return grid_->allowed(sum, codes_) >> tallies_[sum] / kSettled; }
  // Those that there is room for. Without weights, they are counts of mines.
  CountSet needs(Sum sum) const { return wants(sum) & up_to(undecided_around(sum)); }

  // Any change: a proof, a dig, a new number, or kHidden to forget the cell.
  void set(Cell cell, uint8_t code) {
    const uint8_t old = codes_[cell];
    codes_[cell] = code;
    undecided_ += (code == kHidden) - (old == kHidden);
    mines_ += (code == kKnownMine) - (old == kKnownMine);
    if (!only_counts_) [[unlikely]]
      return change_sums(cell, old, code);
    const auto change = static_cast<uint16_t>(share(code, 1) - share(old, 1));
    uint16_t* const tallies = tallies_.data();
    for (const Cell neighbour : grid_->neighbours(cell)) tallies[neighbour] += change;
  }

 private:
  // tallies_ holds kSettled * the tally of a sum's decided cells + undecided_around.
  static constexpr int kSettled = 256;
  static_assert(kMaxTally < kSettled && 2 * kMaxShown < kSettled);
  static constexpr int share(uint8_t code, int weight) {
    const bool adds = weight > 0 ? code == kKnownMine : code != kKnownMine && code != kHidden;
    return ((code == kHidden) + kSettled * adds) * (weight > 0 ? weight : -weight);
  }

  void change_sums(Cell cell, uint8_t old, uint8_t code);
  void review_law(Sum law);

  const Grid* grid_;
  std::optional<int> total_;
  bool only_counts_;
  std::vector<uint8_t> codes_;
  std::vector<uint16_t> tallies_;
  int undecided_;
  int mines_ = 0;
};

}  // namespace demine::deduce
