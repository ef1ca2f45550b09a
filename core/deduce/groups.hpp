// Clues that are linked by undecided cells.
#pragma once

#include <limits>
#include <utility>
#include <vector>

#include "deduce/knowledge.hpp"

namespace demine::deduce {

// A set of cells and laws that is emptied in constant time.
class CellSet {
 public:
  explicit CellSet(int size) : stamps_(size) {}

  void clear() { ++now_; }
  bool contains(Cell cell) const { return stamps_[cell] == now_; }
  // Whether the cell is new.
  bool insert(Cell cell) { return std::exchange(stamps_[cell], now_) != now_; }

 private:
  std::vector<uint64_t> stamps_;
  uint64_t now_ = 1;
};

// The clues linked to `seed`, a clue or an undecided cell: nearest first, and at most `most`.
// It passes over the cells in `seen`, and adds those that it visits.
inline void gather_group(const Knowledge& known, Sum seed, CellSet& seen, std::vector<Sum>& clues,
                         size_t most = std::numeric_limits<size_t>::max()) {
  clues.clear();
  const auto add_clues_around = [&](Cell cell) {
    for (const Sum other : known.grid().sums_over(cell))
      if (known.is_number(other) && clues.size() < most && seen.insert(other))
        clues.push_back(other);
  };
  if (!seen.insert(seed)) return;
  if (known.is_number(seed)) {
    clues.push_back(seed);
  } else {
    add_clues_around(seed);
  }
  for (size_t next = 0; next < clues.size() && clues.size() < most; ++next)
    for (const Cell cell : known.grid().cells_of(clues[next]))
      if (known.is_undecided(cell) && seen.insert(cell)) add_clues_around(cell);
}

}  // namespace demine::deduce
