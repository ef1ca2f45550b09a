#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include "bindings/grades.hpp"
#include "bindings/layouts.hpp"
#include "puzzle/maker.hpp"
#include "puzzle/witness.hpp"

namespace demine::bindings {
namespace {

void construct_maker(puzzle::Maker* maker, const Grid& dealt, const Grid& solved, int mines,
                     bool gives_total, int easiest, int hardest) {
  if (dealt.size() != solved.size()) throw std::invalid_argument("the grids differ in size");
  new (maker)
      puzzle::Maker(dealt, solved, {mines, gives_total, as_grade(easiest), as_grade(hardest)});
}

nb::object make_puzzle(puzzle::Maker& maker, uint64_t seed, uint64_t item, nb::handle poll) {
  std::optional<puzzle::Puzzle> made;
  {
    Budget budget = job_budget(poll);
    const nb::gil_scoped_release released;
    Random random(seed, item);
    made = maker.make(random, budget);
  }
  if (!made) return nb::none();
  return nb::make_tuple(to_bytes(made->clues), to_bytes(made->layout),
                        static_cast<int>(made->grade));
}

nb::tuple grade_puzzle(const Grid& grid, const nb::bytes& cells, std::optional<int> total,
                       const std::vector<Cell>& wanted, uint64_t work) {
  const Position position = as_position(grid, cells);
  check_cells(grid, wanted);
  puzzle::Grader grader(grid, total, wanted, work / 4);
  std::optional<int> place;
  {
    Budget budget = interruptible_budget(work);
    const nb::gil_scoped_release released;
    if (const auto grade = grader.grade(position, puzzle::kAnyRule, budget))
      place = static_cast<int>(*grade);
  }
  return nb::make_tuple(place, to_bytes(grader.known().position()));
}

std::vector<Cell> spare_clues(const Grid& grid, const nb::bytes& cells, std::optional<int> total,
                              std::vector<Cell> wanted, int grade, uint64_t work) {
  const Position position = as_position(grid, cells);
  check_cells(grid, wanted);
  Budget budget = interruptible_budget(work);
  const nb::gil_scoped_release released;
  puzzle::Grader grader(grid, total, wanted, work / 4);
  grader.grade(position, as_grade(grade), budget);
  const std::vector<uint8_t> solved = grader.solved();
  std::erase_if(wanted, [&](Cell cell) {
    return position[cell] == kHidden ||
           !grader.is_spare(position, solved, cell, as_grade(grade), budget);
  });
  return wanted;
}

std::optional<nb::bytes> find_witness(const Grid& grid, const nb::bytes& cells,
                                      std::optional<int> total, uint64_t seed, uint64_t work) {
  const Position position = as_position(grid, cells);
  Budget budget = interruptible_budget(work);
  std::optional<std::vector<uint8_t>> found;
  {
    const nb::gil_scoped_release released;
    Random random(seed);
    found = puzzle::find_witness(grid, position, total, random, budget);
  }
  return found ? std::optional(to_bytes(*found)) : std::nullopt;
}

void bind(nb::module_ module) {
  nb::class_<puzzle::Maker>(module, "Maker")
      .def("__init__", construct_maker, nb::keep_alive<1, 2>(), nb::keep_alive<1, 3>())
      .def("make", make_puzzle);
  module.def("grade", grade_puzzle, nb::arg(), nb::arg(), nb::arg().none(), nb::arg(), nb::arg());
  module.def("find_witness", find_witness, nb::arg(), nb::arg(), nb::arg().none(), nb::arg(),
             nb::arg());
  module.def("spare_clues", spare_clues, nb::arg(), nb::arg(), nb::arg().none(), nb::arg(),
             nb::arg(), nb::arg());
}

const Submodule submodule("puzzle", bind);

}  // namespace
}  // namespace demine::bindings
