// Moves for repair that spoil no deduction, since they change no number that a step has cited.
//
// Where a 0 opens nothing, a random board is stuck some sixty times. Moves that may spoil what went
// before would then break it about as fast as they mend it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "board/deal.hpp"
#include "generate/playthrough.hpp"

namespace demine::generate {

class GentleMoves {
 public:
  // The playthrough's next play is the first that can be mended.
  GentleMoves(const Dealer& dealer, Playthrough& playthrough, std::span<const uint8_t> layout,
              Random& random);

  // A cell beside a number, if one is found. It is likelier to be of the kind that is wanted.
  std::optional<Cell> choose_spot(bool wants_mine);

  // For numbers so vague that only a full one tells anything: a cell that brings the fullest
  // nearer to that. If it is full and still tells nothing, any of its cells, so that it may lie
  // afresh.
  std::optional<Cell> spot_to_fill();

  // An undecided cell of the other kind, if there is one.
  std::optional<Cell> choose_partner(Cell spot, bool is_near);

 private:
  bool is_mine(Cell cell) const { return layout_[cell] == kMine; }
  bool raises(Cell cell) const { return is_mine(cell) == (grid_.weight(cell) > 0); }
  bool is_free(Cell cell) const;
  Cell any_of(std::span<const Cell> cells);

  const Dealer& dealer_;
  Playthrough& playthrough_;
  const deduce::Knowledge& known_;
  const Grid& grid_;
  std::span<const uint8_t> layout_;
  Random& random_;
  std::vector<Cell> choices_;
};

}  // namespace demine::generate
