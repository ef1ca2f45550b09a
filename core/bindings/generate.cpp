#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include "bindings/grades.hpp"
#include "bindings/layouts.hpp"
#include "generate/check.hpp"
#include "generate/generator.hpp"
#include "generate/moments.hpp"

namespace demine::bindings {
namespace {

using namespace generate;

nb::list generate_boards(const Grid& grid, int mines, Cell start, std::optional<int> grade,
                         int hard_moments, uint64_t seed, uint64_t first, uint64_t count,
                         nb::handle poll) {
  Request request{mines, start, {}, hard_moments};
  if (grade) request.grade = as_grade(*grade);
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

void check_starts(const Grid& grid, std::span<const uint8_t> layout,
                  const std::vector<Cell>& starts) {
  check_cells(grid, starts);
  if (std::ranges::any_of(starts, [&](Cell start) { return layout[start] == kMine; }))
    throw std::invalid_argument("a start is a mine");
}

Playthrough playthrough_of(const Grid& grid, std::span<const uint8_t> layout,
                           uint64_t sweep_limit) {
  return {grid, static_cast<int>(std::ranges::count(layout, kMine)), sweep_limit};
}

std::optional<int> hard_moments(const Grid& grid, const nb::bytes& cells, Cell start,
                                const std::vector<Cell>& given, uint64_t sweep_limit,
                                uint64_t work_limit) {
  const auto layout = as_layout(grid, cells);
  check_starts(grid, layout, {start});
  check_starts(grid, layout, given);
  Budget budget = interruptible_budget(work_limit);
  const nb::gil_scoped_release released;
  Playthrough playthrough = playthrough_of(grid, layout, sweep_limit);
  playthrough.give(given);
  const auto moments = count_hard_moments(playthrough, layout, start, budget);
  return moments ? std::optional(moments->count) : std::nullopt;
}

nb::list list_positions_needing(const Grid& grid, const nb::bytes& cells, Cell start, int rule,
                                uint64_t work_limit) {
  const auto layout = as_layout(grid, cells);
  check_starts(grid, layout, {start});
  Budget budget = interruptible_budget(work_limit);
  Playthrough playthrough = playthrough_of(grid, layout, work_limit);
  nb::list positions;
  for (const auto& position :
       positions_needing(static_cast<Rule>(rule), playthrough, layout, start, budget))
    positions.append(to_bytes(position));
  return positions;
}

nb::tuple check_layout(const Grid& grid, const nb::bytes& cells, const std::vector<Cell>& starts,
                       const std::vector<Cell>& given, uint64_t sweep_limit, uint64_t work_limit) {
  const auto layout = as_layout(grid, cells);
  check_starts(grid, layout, starts);
  check_starts(grid, layout, given);
  Verdict verdict;
  {
    Budget budget = interruptible_budget(work_limit);
    const nb::gil_scoped_release released;
    verdict = check(grid, layout, starts, sweep_limit, budget, given);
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
             nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg());
  module.def("check", check_layout);
  module.def("hard_moments", hard_moments);
  module.def("positions_needing", list_positions_needing);
}

const Submodule submodule("generate", bind);

}  // namespace
}  // namespace demine::bindings
