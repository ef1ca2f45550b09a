#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "bindings/layouts.hpp"
#include "clicks/fewest.hpp"
#include "clicks/zini.hpp"

namespace demine::bindings {
namespace {

auto layout_figures(const Grid& grid, const nb::bytes& cells) {
  const clicks::Survey found = clicks::survey(grid, as_layout(grid, cells));
  const ThreeBv& parts = found.three_bv;
  return std::tuple(parts.total(), parts.openings(), parts.islands,
                    clicks::zini(grid, found).clicks, parts.part_of);
}

auto fewest_chords(const Grid& grid, const nb::bytes& cells, uint64_t exact_work) {
  const auto layout = as_layout(grid, cells);
  Budget budget = interruptible_budget();
  const nb::gil_scoped_release released;
  const clicks::Fewest fewest = clicks::fewest_clicks(grid, layout, exact_work, budget);
  return std::tuple(fewest.chords, fewest.at_least);
}

void bind_clicks(nb::module_ module) {
  module.def("figures", layout_figures);
  module.def("fewest", fewest_chords);
}

const Submodule clicks_submodule("clicks", bind_clicks);

}  // namespace
}  // namespace demine::bindings
