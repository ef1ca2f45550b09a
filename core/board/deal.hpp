// Random layouts. A layout is one byte per cell: kMine, or the number that the cell shows.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "board/grid.hpp"
#include "board/random.hpp"

namespace demine {

enum class FirstClick { kAny, kSafe, kOpening };

// Users keep seeds, so the way in which a dealer uses its random numbers must never change.
class Dealer {
 public:
  // Throws std::invalid_argument if the mines do not fit beside what the first click spares.
  Dealer(const Grid& grid, int mines, Cell start, FirstClick first_click);

  // Fills `layout`. Every placing of the mines is equally likely, whatever was dealt before.
  void deal(Random& random, std::span<uint8_t> layout) {
    lay(choose_mines(random), random, layout);
  }

  // The mines of a deal, without their numbers. They last until the next one.
  std::span<const Cell> choose_mines(Random& random);

  // Fills `layout` with these mines and their numbers.
  void lay(std::span<const Cell> mines, Random& random, std::span<uint8_t> layout) const;

  // Moves a mine to a safe cell, and draws afresh the numbers that no longer fit.
  void move_mine(Cell from, Cell to, Random& random, std::span<uint8_t> layout) const;

  // The cells that may hold a mine, ascending.
  std::span<const Cell> places() const { return places_; }

 private:
  uint8_t show(int count, Random& random) const;

  const Grid& grid_;
  int mines_;
  std::vector<Cell> places_;
  std::vector<Cell> shuffled_;
  std::array<std::vector<uint8_t>, kMaxNeighbours + 1> shown_for_;
};

int mines_around(const Grid& grid, std::span<const uint8_t> layout, Cell cell);

// The first cell that is neither a mine nor a number that fits its neighbours, or -1.
Cell first_wrong_number(const Grid& grid, std::span<const uint8_t> layout);

}  // namespace demine
