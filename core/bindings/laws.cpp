#include <nanobind/stl/optional.h>

#include "bindings/grades.hpp"
#include "bindings/layouts.hpp"
#include "generate/law_generator.hpp"

namespace demine::bindings {
namespace {

void construct_generator(generate::LawGenerator* generator, const Grid& grid, int mines, Cell start,
                         FirstClick first_click, std::optional<int> grade, int hard_moments) {
  generate::Request request{mines, start, {}, hard_moments};
  if (grade) request.grade = as_grade(*grade);
  if (mines >= grid.size() && first_click != FirstClick::kAny)
    throw std::invalid_argument("no cell is safe");
  new (generator) generate::LawGenerator(grid, request, first_click);
}

nb::object board_under_laws(generate::LawGenerator& generator, bool no_guess, uint64_t seed,
                            uint64_t item, nb::handle poll) {
  std::optional<generate::StartedBoard> board;
  {
    Budget budget = job_budget(poll);
    const nb::gil_scoped_release released;
    Random random(seed, item);
    board = no_guess ? generator.generate(random, budget) : generator.deal(random, budget);
  }
  if (!board) return nb::none();
  return nb::make_tuple(to_bytes(board->layout), to_bytes(board->seen), board->is_one_dig,
                        static_cast<int>(board->grade));
}

void bind(nb::module_ module) {
  nb::exception<generate::NoLayout>(module, "NoLayout");
  nb::class_<generate::LawGenerator>(module, "Generator")
      .def("__init__", construct_generator, nb::arg(), nb::arg(), nb::arg(), nb::arg(),
           nb::arg().none(), nb::arg(), nb::keep_alive<1, 2>())
      .def("make", board_under_laws);
}

const Submodule submodule("laws", bind);

}  // namespace
}  // namespace demine::bindings
