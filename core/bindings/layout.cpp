#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include "bindings/layouts.hpp"
#include "grid/deal.hpp"
#include "grid/flood.hpp"

namespace demine::bindings {
namespace {

nb::bytes deal(const Grid& grid, int mines, Cell start, FirstClick first_click, uint64_t seed,
               uint64_t stream) {
  std::vector<uint8_t> layout(grid.size());
  Random random(seed, stream);
  Dealer(grid, mines, start, first_click).deal(random, layout);
  return to_bytes(layout);
}

nb::bytes dig(const Grid& grid, const nb::bytes& layout_cells, const nb::bytes& position_cells,
              const std::vector<Cell>& cells) {
  const auto layout = as_layout(grid, layout_cells);
  const Position before = as_position(grid, position_cells);
  check_cells(grid, cells);
  std::vector<uint8_t> position(before.begin(), before.end());
  std::vector<Cell> opened;
  for (const Cell cell : cells) flood(grid, layout, cell, position, opened);
  return to_bytes(position);
}

void bind(nb::module_ module) {
  nb::enum_<FirstClick>(module, "FirstClick")
      .value("any", FirstClick::kAny)
      .value("safe", FirstClick::kSafe)
      .value("opening", FirstClick::kOpening);
  module.def("deal", deal);
  module.def("dig", dig);
  module.def("openings", [](const Grid& grid, const nb::bytes& cells) {
    const Openings openings = find_openings(grid, as_layout(grid, cells));
    return std::pair(openings.zeros, openings.three_bv);
  });
  module.def("first_wrong_number", [](const Grid& grid, const nb::bytes& cells) {
    return first_wrong_number(grid, as_layout(grid, cells));
  });
}

const Submodule submodule("layout", bind);

}  // namespace
}  // namespace demine::bindings
