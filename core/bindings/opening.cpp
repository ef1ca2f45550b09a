#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include <memory>

#include "bindings/layouts.hpp"
#include "opening/chances.hpp"
#include "opening/sizes.hpp"

namespace demine::bindings {
namespace {

using namespace opening;

// A position and the weights of its paths. Python keeps the grid alive.
class Survey {
 public:
  Survey(const Grid& grid, const nb::bytes& cells, std::optional<int> total, double density,
         uint64_t work, size_t memory)
      : grid_(grid), memory_(memory) {
    const Position position = as_position(grid, cells);
    if (!total && !(density > 0 && density < 1)) throw std::invalid_argument("bad density");
    position_.assign(position.begin(), position.end());
    Budget budget = interruptible_budget(work);
    const nb::gil_scoped_release released;
    paths_ = std::make_unique<PathWeights>(grid, position_, Prior{total, density}, budget, memory);
    work_ = budget.spent();
  }

  bool fits() const { return paths_->fits(); }
  uint64_t work() const { return work_; }

  std::vector<double> chances(bool approximate, uint64_t work) const {
    Budget budget = interruptible_budget(work);
    const nb::gil_scoped_release released;
    const Interior interior = approximate ? Interior::kIndependent : Interior::kExact;
    return opening_chances(grid_, position_, paths_->fitting(), interior, budget);
  }

  // `classes` holds an int32 for each cell, and the result the doubles of `count` tallies.
  nb::bytes every_cell(const nb::bytes& view_cells, const nb::bytes& classes, int32_t count,
                       uint64_t draws, uint64_t seed, uint64_t stream, nb::handle poll) const {
    const Position view = as_position(grid_, view_cells);
    const std::span class_of{static_cast<const int32_t*>(classes.data()), classes.size() / 4};
    if (class_of.size() != view.size() ||
        std::ranges::any_of(class_of, [&](int32_t index) { return index < 0 || index >= count; }))
      throw std::invalid_argument("the classes do not fit the grid");
    std::vector<Tally> tallies(count);
    {
      Budget budget = job_budget(poll);
      const nb::gil_scoped_release released;
      Random random(seed, stream);
      Sampler sampler(position_, *paths_);
      tally_every_cell(grid_, view, class_of, sampler, draws, random, budget, tallies);
    }
    return to_bytes(tallies);
  }

  nb::bytes one_cell(const nb::bytes& view_cells, Cell cell, uint64_t draws, uint64_t seed,
                     uint64_t stream, nb::handle poll) const {
    const Position view = as_position(grid_, view_cells);
    check_cells(grid_, {&cell, 1});
    Tally tally;
    {
      Budget budget = job_budget(poll);
      const nb::gil_scoped_release released;
      const std::vector<uint8_t> given = given_opening(grid_, position_, cell);
      const PathWeights paths(grid_, given, paths_->prior(), budget, memory_);
      Random random(seed, stream);
      Sampler sampler(given, paths);
      tally = tally_one_cell(grid_, view, cell, sampler, draws, random, budget);
    }
    return nb::bytes(&tally, sizeof(Tally));
  }

 private:
  const Grid& grid_;
  size_t memory_;
  uint64_t work_ = 0;
  std::vector<uint8_t> position_;
  std::unique_ptr<PathWeights> paths_;
};

void bind(nb::module_ module) {
  nb::class_<Survey>(module, "Survey")
      .def(nb::init<const Grid&, const nb::bytes&, std::optional<int>, double, uint64_t, size_t>(),
           nb::arg(), nb::arg(), nb::arg().none(), nb::arg(), nb::arg(), nb::arg(),
           nb::keep_alive<1, 2>())
      .def_prop_ro("fits", &Survey::fits)
      .def_prop_ro("work", &Survey::work)
      .def("chances", &Survey::chances)
      .def("every_cell", &Survey::every_cell)
      .def("one_cell", &Survey::one_cell);
}

const Submodule submodule("opening", bind);

}  // namespace
}  // namespace demine::bindings
