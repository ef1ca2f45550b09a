// How many cells an opening reveals, tallied over random layouts.
#pragma once

#include <span>
#include <vector>

#include "count/sampler.hpp"

namespace demine::opening {

// Sums over layouts for one class of cells that are alike. Cells of one layout can lie in the same
// opening, so the error of a mean must be found from these sums by layout, not from single sizes.
struct Tally {
  double layouts = 0;  // those in which some cell of the class opens
  double hits = 0;     // the cells that open
  double cells = 0;    // what they reveal, each counted as if dug alone
  double hits_squared = 0;
  double hits_by_cells = 0;
  double cells_squared = 0;

  void add(double layout_hits, double layout_cells) {
    layouts += layout_hits > 0;
    hits += layout_hits;
    cells += layout_cells;
    hits_squared += layout_hits * layout_hits;
    hits_by_cells += layout_hits * layout_cells;
    cells_squared += layout_cells * layout_cells;
  }
};

// In both, a 0 must open, and only the cells that are hidden in `view` can be revealed.

// Tallies every opening of `draws` layouts. `classes` has each hidden cell's index in `tallies`.
void tally_every_cell(const Grid& grid, Position view, std::span<const int32_t> classes,
                      Sampler& sampler, uint64_t draws, Random& random, Budget& budget,
                      std::span<Tally> tallies);

// Tallies digs at `cell`, from a sampler whose every layout opens there.
Tally tally_one_cell(const Grid& grid, Position view, Cell cell, Sampler& sampler, uint64_t draws,
                     Random& random, Budget& budget);

// The position whose layouts are those of `position` in which `cell` opens.
// Throws std::invalid_argument if a known mine is in the way.
std::vector<uint8_t> given_opening(const Grid& grid, Position position, Cell cell);

}  // namespace demine::opening
