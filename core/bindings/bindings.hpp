// What the bindings files share. Each kernel is one submodule of demine._core.
#pragma once

#include <nanobind/nanobind.h>

#include "board/budget.hpp"
#include "board/grid.hpp"

namespace demine::bindings {

namespace nb = nanobind;

// A bindings file defines one static Submodule, which adds it to the module as it loads.
struct Submodule {
  Submodule(const char* name, void (*bind)(nb::module_ module));
};

// A checked view, valid while `cells` lives.
inline Position as_position(const Grid& grid, const nb::bytes& cells) {
  const Position position{static_cast<const uint8_t*>(cells.data()), cells.size()};
  grid.check(position);
  return position;
}

template <class Items>
nb::bytes to_bytes(const Items& items) {
  return nb::bytes(items.data(), items.size() * sizeof(*items.data()));
}

// A budget that Ctrl-C ends with KeyboardInterrupt, whether or not the GIL is held.
inline Budget interruptible_budget(uint64_t limit = Budget::kUnlimited) {
  return Budget(limit, [] {
    const nb::gil_scoped_acquire gil;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
  });
}

}  // namespace demine::bindings
