#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "bindings/layouts.hpp"
#include "judging/tracker.hpp"

namespace demine::bindings {
namespace {

using judging::Tracker;

void learn(Tracker& tracker, const std::vector<Cell>& cells, const nb::bytes& codes) {
  check_cells(tracker.grid(), cells);
  if (codes.size() != cells.size()) throw std::invalid_argument("each cell needs a code");
  for (size_t at = 0; at < cells.size(); ++at) {
    const auto code = static_cast<uint8_t>(codes.c_str()[at]);
    if (code > kMaxShown && code != kKnownMine) throw std::invalid_argument("no such code");
    tracker.learn(cells[at], code);
  }
}

auto rule_on(Tracker& tracker, Cell cell) {
  check_cells(tracker.grid(), {&cell, 1});
  const auto [certainty, rule] = tracker.rule_on(cell);
  return std::pair(static_cast<int>(certainty), static_cast<int>(rule));
}

std::optional<std::tuple<double, double, double, nb::bytes>> weigh_guess(
    Tracker& tracker, const std::vector<Cell>& cells) {
  check_cells(tracker.grid(), cells);
  const auto guess = tracker.weigh_guess(cells);
  if (!guess) return {};
  return std::tuple(guess->risk, guess->least_risk, guess->layouts, to_bytes(guess->known));
}

void bind(nb::module_ module) {
  nb::class_<Tracker>(module, "Tracker")
      .def(nb::init<const Grid&, int, uint64_t, uint64_t>(), nb::keep_alive<1, 2>())
      .def("learn", learn)
      .def("rule_on", rule_on)
      .def("weigh_guess", weigh_guess);
}

const Submodule submodule("judging", bind);

}  // namespace
}  // namespace demine::bindings
