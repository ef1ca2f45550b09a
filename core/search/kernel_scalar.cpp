// The kernel for any processor.
#include "search/scalar_lanes.hpp"

// The engine is written in terms of those lanes, so it comes after them.
#include "search/solver/root.hpp"

demine::search::Outcome demine::search::solve_scalar(const Task& task) {
  return run<kMaxCellsInPlay>(task);
}
