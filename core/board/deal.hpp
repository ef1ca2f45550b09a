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
  // Throws std::invalid_argument under a law, which generate/law_dealer.hpp obeys.
  void deal(Random& random, std::span<uint8_t> layout) {
    lay(choose_mines(random), random, layout);
  }

  // The mines of a deal, without their numbers. They last until the next one.
  std::span<const Cell> choose_mines(Random& random);

  // The same, whatever laws they break.
  std::span<const Cell> shuffle(Random& random);

  // Fills `layout` with these mines and their numbers.
  void lay(std::span<const Cell> mines, Random& random, std::span<uint8_t> layout) const;

  // Moves a mine to a safe cell, and draws afresh the numbers that no longer fit.
  void move_mine(Cell from, Cell to, Random& random, std::span<uint8_t> layout) const;

  // The cells that may hold a mine, ascending.
  std::span<const Cell> places() const { return places_; }

 private:
  uint8_t show(int sum, Random& random) const;

  const Grid& grid_;
  int mines_;
  std::vector<Cell> places_;
  std::vector<Cell> shuffled_;
  std::array<std::vector<uint8_t>, kMaxShown + 1> shown_for_;
};

// The size of the sum that the number at `cell` stands for.
int sum_around(const Grid& grid, std::span<const uint8_t> layout, Cell cell);

// Fills `layout` with these mines, and with sum_around in every other cell.
void lay_sums(const Grid& grid, std::span<const Cell> mines, std::span<uint8_t> layout);

// The first number that does not fit its neighbours, or else the first broken law, or -1.
Sum first_wrong_sum(const Grid& grid, std::span<const uint8_t> layout);

}  // namespace demine
