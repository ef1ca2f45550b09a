// Numbers and laws that wait to be looked at.
#pragma once

#include <span>
#include <vector>

#include "board/grid.hpp"

namespace demine::deduce {

// A stack that holds each cell at most once.
class Agenda {
 public:
  explicit Agenda(int size) : cells_(size + 1), waiting_(size) {}

  bool empty() const { return size_ == 0; }
  std::span<const Cell> cells() const { return {cells_.data(), size_}; }

  // Pushes those of `cells` that are wanted. Without branches, which would be unpredictable here.
  template <class Wanted>
  void push_if(std::span<const Cell> cells, Wanted wanted) {
    size_t size = size_;
    for (const Cell cell : cells) {
      const bool fresh = wanted(cell) & !waiting_[cell].value;
      cells_[size] = cell;
      size += fresh;
      waiting_[cell].value |= fresh;
    }
    size_ = size;
  }

  void push(Cell cell) {
    push_if({&cell, 1}, [](Cell) { return true; });
  }

  Cell pop() {
    const Cell cell = cells_[--size_];
    waiting_[cell].value = false;
    return cell;
  }

  template <class Wanted>
  void keep_if(Wanted wanted) {
    size_t kept = 0;
    for (const Cell cell : cells()) {
      cells_[kept] = cell;
      kept += waiting_[cell].value = wanted(cell);
    }
    size_ = kept;
  }

  void clear() {
    while (!empty()) pop();
  }

 private:
  // Unlike a byte, a bool cannot alias the tables that the loop above reads.
  struct Mark {
    bool value = false;
  };

  std::vector<Cell> cells_;
  std::vector<Mark> waiting_;
  size_t size_ = 0;
};

}  // namespace demine::deduce
