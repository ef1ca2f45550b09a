// Moves mines, one at a time, where a playthrough is stuck.
//
// Left to chance, such moves would drive the mines into clumps and towards the part of the board
// that is played last. So each move is chosen to keep that part as dense as the whole, and to take
// a mine from a crowded place to an empty one. benchmarks/repair.py measures the result.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "board/deal.hpp"
#include "generate/gentle_moves.hpp"

namespace demine::generate {

class Repairer {
 public:
  Repairer(const Grid& grid, const Dealer& dealer, Playthrough& playthrough,
           std::span<uint8_t> layout, Random& random, Budget& budget);

  // Moves mines and plays on until the stuck playthrough ends. False if it does not soon. A move
  // can spoil an earlier deduction, so the layout must then be played from scratch.
  bool press_on(Rule hardest);

  // For boards so dense that pressing on spoils more than it mends: plays from scratch after every
  // move, and takes back those that lose ground. False if it long gains none.
  bool creep(Cell start, Rule hardest);

  // For a layout that the first dig wins: moves a mine near another, where it may hide a cell.
  void bring_mines_together();

  // Whether it has done all the work that one board may cost.
  bool is_spent() const;

 private:
  struct Move {
    Cell from;
    Cell to;
  };

  std::optional<Move> choose_move();
  std::optional<Move> choose_gentle_move(int idle);
  std::optional<Move> trade(Cell spot, std::optional<Cell> partner) const;
  bool wants_mine() const;
  std::optional<Cell> choose_spot();
  std::optional<Cell> choose_partner(Cell spot);
  Cell better_to_change(Cell one, Cell other) const;

  bool is_mine(Cell cell) const { return layout_[cell] == kMine; }
  Cell any_of(std::span<const Cell> cells);

  const Grid& grid_;
  const Dealer& dealer_;
  Playthrough& playthrough_;
  const deduce::Knowledge& known_;
  std::span<uint8_t> layout_;
  Random& random_;
  Budget& budget_;
  const uint64_t spent_before_;
  std::optional<GentleMoves> gentle_;
  std::vector<Cell> choices_;
};

}  // namespace demine::generate
