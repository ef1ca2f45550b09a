// Random layouts that obey a grid's laws, if it has any.
//
// A small board is drawn from the counter's sweep, exactly evenly. On a larger one that sweep is
// too wide, so the mines are shuffled, moved until no law is broken, and then stirred by moves that
// break none. Each move is as likely as its reverse, so stirring tends to an even draw among the
// layouts that such moves join. Users keep seeds, so none of this may change.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <span>
#include <stdexcept>
#include <vector>

#include "board/budget.hpp"
#include "board/deal.hpp"
#include "count/path_weights.hpp"

namespace demine::generate {

// No layout with this many mines obeys the laws.
class NoLayout : public std::runtime_error {
 public:
  NoLayout() : std::runtime_error("no layout obeys the laws") {}
};

// How far a tally is from the nearest that is allowed.
inline int distance_to(CountSet allowed, int tally) {
  return std::min(std::countr_zero(allowed >> tally),
                  std::countl_zero(allowed << (kMaxTally - tally)));
}

class LawDealer {
 public:
  static constexpr int kMostCellsCounted = 25;

  LawDealer(const Grid& grid, int mines, Cell start, FirstClick first_click,
            int most_cells_counted = kMostCellsCounted);

  // Fills `layout`, from `random` alone. Throws NoLayout, or LimitReached if it found none.
  void deal(Random& random, Budget& budget, std::span<uint8_t> layout);

  // Tries one random move of this mine of a layout. False if a law or another mine forbids it.
  bool nudge(Cell mine, Random& random, std::span<uint8_t> layout);

 private:
  struct Move {
    int mines = 0;
    std::array<int, 2> from{};  // into mines_
    std::array<Cell, 2> to{};
  };

  std::span<const Cell> draw_by_counting(Random& random, Budget& budget);
  bool settle(Random& random, Budget& budget);
  void sweep(int coldness, Random& random, Budget& budget);
  Move propose(int mine, Random& random) const;
  void make(Move& move);
  void put(std::span<const Cell> mines);
  void toggle(Cell cell);

  const Grid& grid_;
  const int total_;
  const bool is_counted_;
  Dealer dealer_;
  std::vector<uint8_t> blank_;  // hidden where a mine may lie
  std::optional<PathWeights> paths_;

  std::vector<Cell> mines_;
  std::vector<uint8_t> cells_;   // blank_, with the mines
  std::vector<int8_t> tallies_;  // of each law
  int breach_ = 0;               // how far the tallies are from allowed ones, in all
};

}  // namespace demine::generate
