// What the bindings of kernels that deal or play whole layouts share.
#pragma once

#include <algorithm>
#include <span>
#include <stdexcept>

#include "bindings/bindings.hpp"

namespace demine::bindings {

// A checked view, valid while `cells` lives.
inline std::span<const uint8_t> as_layout(const Grid& grid, const nb::bytes& cells) {
  const std::span layout{static_cast<const uint8_t*>(cells.data()), cells.size()};
  if (std::ssize(layout) != grid.size() ||
      std::ranges::any_of(layout, [](uint8_t code) { return code > kMaxShown && code != kMine; }))
    throw std::invalid_argument("the layout does not fit the grid");
  return layout;
}

inline void check_cells(const Grid& grid, std::span<const Cell> cells) {
  for (const Cell cell : cells)
    if (cell < 0 || cell >= grid.size()) throw nb::index_error("no such cell");
}

// The budget of a job from demine.engine.system. Only the main thread hears Ctrl-C, so the others
// learn of it from `poll`, which raises. The caller keeps `poll` alive.
inline Budget job_budget(nb::handle poll) {
  return Budget(Budget::kUnlimited, [poll] {
    const nb::gil_scoped_acquire gil;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    poll();
  });
}

}  // namespace demine::bindings
