#include <nanobind/stl/array.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "bindings/layouts.hpp"
#include "board/deal.hpp"
#include "board/flood.hpp"
#include "board/three_bv.hpp"

namespace demine::bindings {
namespace {

nb::bytes deal(const Grid& grid, int mines, Cell start, FirstClick first_click, uint64_t seed,
               uint64_t stream) {
  std::vector<uint8_t> layout(grid.size());
  Random random(seed, stream);
  Dealer(grid, mines, start, first_click).deal(random, layout);
  return to_bytes(layout);
}

// It costs only what it opens. No code can make it stray, so only the sizes are checked.
std::vector<Cell> flood_in_place(const Grid& grid, const nb::bytes& layout, nb::bytearray position,
                                 const std::vector<Cell>& cells, uint8_t flag, Cell start) {
  const size_t size = grid.size();
  if (layout.size() != size || position.size() != size)
    throw std::invalid_argument("the cells do not fit the grid");
  check_cells(grid, cells);
  std::vector<Cell> opened;
  for (const Cell cell : cells)
    (cell == start ? dig_start : flood)(grid, {static_cast<const uint8_t*>(layout.data()), size},
                                        cell, {static_cast<uint8_t*>(position.data()), size},
                                        opened, flag);
  return opened;
}

using StepPairs = std::array<std::vector<std::pair<int, int>>, 4>;
using LawTuple = std::tuple<std::vector<Cell>, std::vector<int8_t>, CountSet>;

void make_grid(Grid* self, int width, int height, const StepPairs& pairs, bool wrap,
               const Grid::Meanings& meanings, const std::array<int8_t, 4>& weights_by_kind,
               const std::vector<LawTuple>& law_tuples) {
  Steps steps;
  for (size_t kind = 0; kind < steps.size(); ++kind)
    for (const auto& [rows, columns] : pairs[kind]) steps[kind].push_back({rows, columns});
  CellLists neighbours = tile(width, height, steps, wrap);
  std::vector<int8_t> weights;
  for (int row = 0; row < height; ++row)
    for (int column = 0; column < width; ++column)
      weights.push_back(weights_by_kind[row % 2 * 2 + column % 2]);
  std::vector<Law> laws;
  for (const auto& [cells, signs, allowed] : law_tuples) laws.push_back({cells, signs, allowed});
  new (self) Grid(width, height, std::move(neighbours), meanings, std::move(weights), laws);
}

void bind(nb::module_ module) {
  nb::class_<Grid>(module, "Grid")
      .def("__init__", make_grid)
      .def("is_symmetry", [](const Grid& grid,
                             const std::vector<Cell>& images) { return grid.is_symmetry(images); })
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
  module.def("lay_sums", [](const Grid& grid, const std::vector<Cell>& mines) {
    check_cells(grid, mines);
    std::vector<uint8_t> layout(grid.size());
    lay_sums(grid, mines, layout);
    return to_bytes(layout);
  });
  module.def("flood", flood_in_place);
  module.def("openings", [](const Grid& grid, const nb::bytes& cells) {
    const ThreeBv found = find_three_bv(grid, as_layout(grid, cells));
    return std::pair(found.zeros, found.total());
  });
  module.def("footholds", [](const Grid& grid, const nb::bytes& cells) {
    const auto layout = as_layout(grid, cells);
    std::vector<Cell> starts;
    for (Cell cell = 0; cell < grid.size(); ++cell)
      if (gives_foothold(grid, layout, cell)) starts.push_back(cell);
    return starts;
  });
  module.def("first_wrong_sum", [](const Grid& grid, const nb::bytes& cells) {
    return first_wrong_sum(grid, as_layout(grid, cells));
  });
}

const Submodule submodule("board", bind);

}  // namespace
}  // namespace demine::bindings
