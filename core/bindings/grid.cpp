#include <nanobind/stl/array.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include "bindings/bindings.hpp"

namespace demine::bindings {
namespace {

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
}

const Submodule submodule("grid", bind);

}  // namespace
}  // namespace demine::bindings
