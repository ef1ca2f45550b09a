// Moves mines, a few at a time, where a playthrough is stuck.
#pragma once

#include <optional>
#include <span>

#include "generate/playthrough.hpp"
#include "grid/deal.hpp"

namespace demine::generate {

class Repairer {
 public:
  Repairer(const Grid& grid, const Dealer& dealer, Playthrough& playthrough,
           std::span<uint8_t> layout, Random& random);

  // Changes the layout until the stuck playthrough reaches its end. False if it does not soon.
  // A change can spoil an earlier deduction, so the layout must then be played from scratch.
  bool clear_the_way(Rule hardest, Budget& budget);

  // For a layout that the first dig wins: moves a mine near another, where it may hide a cell.
  void bring_mines_together();

 private:
  std::optional<Cell> choose_spot(Budget& budget);
  std::optional<Cell> choose_partner(Cell spot);
  void swap(Cell one, Cell other);

  bool is_mine(Cell cell) const { return layout_[cell] == kMine; }
  bool may_be_mine(Cell cell) const;
  Cell any_of(std::span<const Cell> cells);

  const Grid& grid_;
  const Dealer& dealer_;
  Playthrough& playthrough_;
  const deduce::Knowledge& known_;
  std::span<uint8_t> layout_;
  Random& random_;
  std::vector<Cell> choices_;
};

}  // namespace demine::generate
