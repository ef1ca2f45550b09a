#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include "bindings/layouts.hpp"
#include "pockets/appraisal.hpp"

namespace demine::bindings {
namespace {

using pockets::Appraisal;
using pockets::Scope;

std::pair<std::optional<Appraisal>, uint64_t> appraise(const Grid& grid, const nb::bytes& cells,
                                                       std::optional<int> mines, double density,
                                                       const std::vector<Cell>& unseen,
                                                       const std::vector<Cell>& dug,
                                                       const std::vector<Scope>& scopes,
                                                       uint64_t work) {
  const Position position = as_position(grid, cells);
  check_cells(grid, unseen);
  check_cells(grid, dug);
  Setting setting{grid, mines, density, std::vector<uint8_t>(grid.size())};
  for (const Cell cell : unseen) setting.unseen[cell] = true;
  Budget budget = interruptible_budget();
  const nb::gil_scoped_release released;
  const auto found = pockets::appraise(setting, position, dug, scopes, work, budget);
  return {found, budget.spent()};
}

void bind(nb::module_ module) {
  nb::enum_<Scope>(module, "Scope")
      .value("coin_toss", Scope::kCoinToss)
      .value("pocket", Scope::kPocket)
      .value("endgame", Scope::kEndgame);
  nb::class_<Appraisal>(module, "Appraisal")
      .def_ro("scope", &Appraisal::scope)
      .def_ro("layouts", &Appraisal::layouts)
      .def_ro("best_wins", &Appraisal::best_wins)
      .def_ro("wins", &Appraisal::wins);
  module.def("appraise", appraise, nb::arg(), nb::arg(), nb::arg().none(), nb::arg(), nb::arg(),
             nb::arg(), nb::arg(), nb::arg());
}

const Submodule submodule("pockets", bind);

}  // namespace
}  // namespace demine::bindings
