// The only translation of a position into what it says about the mines.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <span>
#include <utility>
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

// A group's place in a clue, seen from either. It converts to the index of the other.
struct Link {
  int32_t index;
  int32_t weight;

  operator int32_t() const { return index; }
  bool operator==(const Link&) const = default;
  // How far this many cells can move the clue's tally.
  int reach(int cells) const { return cells * std::abs(weight); }
};

// A list in room that its Constraints keep.
class Links {
 public:
  explicit constexpr Links(Link* room = nullptr) : links_(room) {}
  void push_back(Link link) { links_[size_++] = link; }
  int size() const { return size_; }
  Link operator[](int index) const { return links_[index]; }
  const Link* begin() const { return links_; }
  const Link* end() const { return links_ + size_; }

 private:
  Link* links_;
  int32_t size_ = 0;
};

// Hidden cells that weigh the same in the same clues, so that only how many are mines matters.
struct Group {
  ShortList cells;  // ascending
  Links clues;      // into clues(), ascending
};

// A number or a law, and what it says about its hidden cells.
struct Clue {
  Sum cell;
  CountSet allowed;  // the tallies of its groups together; empty if nothing fits
  Links groups;      // into groups()
};

// Reusable: rebuilding allocates nothing once the buffers have grown.
class Constraints {
 public:
  static constexpr int32_t kNoGroup = -1;

  // From every number and law. One that holds whatever its hidden cells are gives no clue.
  void build(const Grid& grid, Position position);

  // From these distinct numbers and laws alone, as if there were no other.
  void build(const Grid& grid, Position position, std::span<const Sum> sums);

  std::span<const Group> groups() const { return groups_; }
  std::span<const Clue> clues() const { return clues_; }

  // If not, every link weighs 1.
  bool is_weighted() const { return is_weighted_; }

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
    Links clues;
  };

  void reset(const Grid& grid, Position position);
  template <bool kIsWeighted>
  void add_clue(const Grid& grid, Position position, Sum sum);
  void add_any_clue(const Grid& grid, Position position, Sum sum);
  void form_groups();
  Links take_room(size_t links) { return Links(std::exchange(next_link_, next_link_ + links)); }

  std::vector<Group> groups_;
  std::vector<Clue> clues_;
  std::vector<FrontierCell> frontier_;
  std::vector<int32_t> group_of_;  // until the groups are formed, an index into frontier_
  std::shared_ptr<Link[]> links_;  // a copy shares them until either is built again
  size_t link_room_ = 0;
  Link* next_link_ = nullptr;
  bool is_weighted_ = false;
  int known_mines_ = 0;
  int hidden_count_ = 0;
};

}  // namespace demine
