// Guesses where mines could trade places unseen, as search/swaps.hpp draws it. The search can
// afford to list every such swap once; the bot needs the few likely ones at every guess.
#pragma once

#include <span>
#include <vector>

#include "count/weighed_position.hpp"
#include "search/swaps.hpp"

namespace demine::bot {

class TwinFinder {
 public:
  // The likeliest first. Their sites are cells.
  std::span<const search::Swap> likely_swaps(const WeighedPosition& weighed, Budget& budget);

 private:
  // Cells that gain (+1) or lose (-1) a mine, or numbers that go up or down.
  class Changes {
   public:
    struct Change {
      Cell cell;
      int by;
    };

    void add(Cell cell, int by);
    int of(Cell cell) const;
    const Change* begin() const { return changes_.data(); }
    const Change* end() const { return changes_.data() + size_; }
    int size() const { return size_; }

   private:
    std::array<Change, 4 * kMaxNeighbours> changes_;
    int size_ = 0;
  };

  // Moved mines, and the numbers that would give them away. It is a swap if those are all mines.
  struct Draft {
    Changes moved;
    Changes noticed;
    double chance;  // rough, and of the moved mines alone
  };

  void list_shifts();
  void add_shift(Cell from, Cell to, bool share_clue);
  int hidden_witnesses(const Draft& draft) const;
  void grow(const Draft& draft, size_t first_shift, Budget& budget);
  void keep_if_likely(const Draft& draft);

  const WeighedPosition* weighed_ = nullptr;
  std::vector<Cell> movable_;
  std::vector<uint8_t> is_movable_;
  std::vector<Draft> shifts_;  // of one mine each
  std::vector<search::Swap> swaps_;
  std::vector<uint64_t> names_;
};

}  // namespace demine::bot
