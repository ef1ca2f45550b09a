#include <nanobind/stl/array.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include "bindings/layouts.hpp"
#include "board/deal.hpp"
#include "board/flood.hpp"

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
  nb::class_<Grid>(module, "Grid")
      .def("__init__",
           [](Grid* self, int width, int height, const std::vector<std::pair<int, int>>& steps,
              bool wrap, const Grid::Meanings& meanings) {
             std::vector<Offset> offsets;
             for (const auto& [rows, columns] : steps) offsets.push_back({rows, columns});
             new (self) Grid(width, height, offsets, wrap, meanings);
           })
      .def("neighbours", [](const Grid& grid, Cell cell) {
        if (cell < 0 || cell >= grid.size()) throw nb::index_error("no such cell");
        const auto around = grid.neighbours(cell);
        return std::vector<Cell>(around.begin(), around.end());
      });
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

const Submodule submodule("board", bind);

}  // namespace
}  // namespace demine::bindings
