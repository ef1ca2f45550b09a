// The only translation of a position into what it says about the mines.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "board/grid.hpp"

namespace demine {

// A list no longer than a neighbourhood, held in place.
class ShortList {
 public:
  void push_back(int32_t item) { items_[size_++] = item; }
  int size() const { return size_; }
  int32_t operator[](int index) const { return items_[index]; }
  const int32_t* begin() const { return items_.data(); }
  const int32_t* end() const { return items_.data() + size_; }
  bool operator==(const ShortList&) const = default;

 private:
  int32_t size_ = 0;
  std::array<int32_t, kMaxNeighbours> items_{};
};

// Hidden cells that touch the same numbers, so that only how many of them are mines matters.
struct Group {
  ShortList cells;  // ascending
  ShortList clues;  // indices into clues(), ascending
};

// A number, and what it says about its hidden neighbours.
struct Clue {
  Cell cell;
  CountSet allowed;  // mines in its groups together, known mines subtracted; empty if nothing fits
  ShortList groups;  // indices into groups()
};

// Reusable: rebuilding allocates nothing once the buffers have grown.
class Constraints {
 public:
  static constexpr int32_t kNoGroup = -1;

  // From every number. A satisfied number with no hidden neighbour gives no clue.
  void build(const Grid& grid, Position position);

  // From these distinct cells alone, as if no other showed a number.
  void build(const Grid& grid, Position position, std::span<const Cell> numbers);

  std::span<const Group> groups() const { return groups_; }
  std::span<const Clue> clues() const { return clues_; }

  // kNoGroup for a cell that is open, a known mine or interior.
  int32_t group_of(Cell cell) const { return group_of_[cell]; }

  int known_mines() const { return known_mines_; }
  int hidden_count() const { return hidden_count_; }

  // The interior is the hidden cells that touch no clue.
  int interior_size() const { return hidden_count_ - static_cast<int>(frontier_.size()); }
  bool is_interior(Position position, Cell cell) const {
    return position[cell] == kHidden && group_of_[cell] == kNoGroup;
  }

 private:
  struct FrontierCell {
    Cell cell;
    ShortList clues;
  };

  void reset(Position position);
  void add_clue(const Grid& grid, Position position, Cell cell);
  void form_groups();

  std::vector<Group> groups_;
  std::vector<Clue> clues_;
  std::vector<FrontierCell> frontier_;
  std::vector<int32_t> group_of_;  // until the groups are formed, an index into frontier_
  int known_mines_ = 0;
  int hidden_count_ = 0;
};

}  // namespace demine
