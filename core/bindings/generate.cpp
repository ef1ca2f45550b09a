#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include "bindings/layouts.hpp"
#include "generate/generator.hpp"
#include "generate/judge.hpp"

namespace demine::bindings {
namespace {

using namespace generate;

// Grades cross as their places in the order of rules.
nb::list generate_boards(const Grid& grid, int mines, Cell start, std::optional<int> grade,
                         uint64_t seed, uint64_t first, uint64_t count, nb::handle poll) {
  Request request{mines, start, {}};
  if (grade) request.grade = grade_of(static_cast<Rule>(std::max(*grade, 0)));
  std::vector<Result> results;
  std::vector<uint8_t> layouts;
  {
    Budget budget = job_budget(poll);
    const nb::gil_scoped_release released;
    Generator generator(grid, request);
    while (results.size() < count && (results.empty() || results.back().found())) {
      Random random(seed, first + results.size());
      results.push_back(generator.generate(random, budget));
      layouts.insert(layouts.end(), generator.layout().begin(), generator.layout().end());
    }
  }
  nb::list boards;
  for (size_t at = 0; at < results.size(); ++at) {
    const auto layout = std::span(layouts).subspan(at * grid.size(), grid.size());
    boards.append(
        nb::make_tuple(results[at].outcome, to_bytes(layout), static_cast<int>(results[at].grade)));
  }
  return boards;
}

nb::tuple judge_layout(const Grid& grid, const nb::bytes& cells, const std::vector<Cell>& starts,
                       uint64_t sweep_limit, uint64_t work_limit) {
  const auto layout = as_layout(grid, cells);
  check_cells(grid, starts);
  if (std::ranges::any_of(starts, [&](Cell start) { return layout[start] == kMine; }))
    throw std::invalid_argument("a start is a mine");
  Verdict verdict;
  {
    Budget budget = interruptible_budget(work_limit);
    const nb::gil_scoped_release released;
    verdict = judge(grid, layout, starts, sweep_limit, budget);
  }
  std::optional<int> grade;
  if (verdict.grade) grade = static_cast<int>(*verdict.grade);
  return nb::make_tuple(verdict.start, grade, to_bytes(verdict.reached));
}

void bind(nb::module_ module) {
  nb::enum_<Outcome>(module, "Outcome")
      .value("drawn", Outcome::kDrawn)
      .value("repaired", Outcome::kRepaired)
      .value("none_exists", Outcome::kNoneExists)
      .value("none_found", Outcome::kNoneFound);
  module.def("generate", generate_boards, nb::arg(), nb::arg(), nb::arg(), nb::arg().none(),
             nb::arg(), nb::arg(), nb::arg(), nb::arg());
  module.def("judge", judge_layout);
}

const Submodule submodule("generate", bind);

}  // namespace
}  // namespace demine::bindings
