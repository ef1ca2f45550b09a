// A layout as a few words, in a frame of at most 64 cells where each mine counts 1.
#pragma once

#include "search/solver/frame.hpp"

namespace demine::search {
namespace {

// Its mines, the two lowest binary digits of every cell's number, and the cells known to be safe.
// The numbers may leave out mines that all the rows have.
struct Row {
  uint64_t mines, ones, twos, safe;

  uint64_t differences(const Row& other) const { return (ones ^ other.ones) | (twos ^ other.twos); }

  Row with_mine(uint64_t mine, uint64_t onlookers) const {
    return {mines | mine, ones ^ onlookers, twos ^ (ones & onlookers), safe};
  }
};

// The cells that see a mine in another, which are its neighbours as that is mutual.
class Onlookers {
 public:
  explicit Onlookers(const Frame<1>& frame) : sites_(frame.sites.data()) {}

  uint64_t of_first(uint64_t cells) const {
    return sites_[std::countr_zero(cells)].around.words[0];
  }

  uint64_t of_first_if_any(uint64_t cells) const {
    return sites_[std::countr_zero(cells) & 63].around.words[0] & -uint64_t{cells != 0};
  }

  uint64_t of_all(uint64_t cells) const {
    uint64_t all = 0;
    for (; cells != 0; cells &= cells - 1) all |= of_first(cells);
    return all;
  }

  Row with_first(const Row& row, uint64_t cells) const {
    return row.with_mine(cells & -cells, of_first(cells));
  }

  // Writes the row with each choice of `count` more mines among `cells`, and returns their end.
  Row* add_choices(const Row row, uint64_t cells, int count, Row* next) const {
    if (count == 0)
      *next++ = row;
    else if (count == 1)
      for (; cells != 0; cells &= cells - 1) *next++ = with_first(row, cells);
    else
      for (; std::popcount(cells) >= count; cells &= cells - 1)
        next = add_choices(with_first(row, cells), cells & (cells - 1), count - 1, next);
    return next;
  }

 private:
  const Frame<1>::Site* sites_;
};

}  // namespace
}  // namespace demine::search
