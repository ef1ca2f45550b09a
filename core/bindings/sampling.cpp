#include <nanobind/stl/optional.h>

#include "bindings/bindings.hpp"
#include "board/deal.hpp"
#include "count/sampler.hpp"

namespace demine::bindings {
namespace {

// With no total, the layouts of all totals are equally likely.
std::optional<nb::bytes> draw_mines(const Grid& grid, const nb::bytes& cells,
                                    std::optional<int> total, uint64_t seed, uint64_t stream,
                                    uint64_t work, size_t memory) {
  const Position position = as_position(grid, cells);
  std::vector<uint8_t> layout(position.size());
  Budget budget = interruptible_budget(work);
  {
    const nb::gil_scoped_release unlocked;
    const PathWeights paths(grid, position, {total, 0.5}, budget, memory);
    if (!paths.fits()) return {};
    Random random(seed, stream);
    Sampler sampler(position, paths);
    Dealer(grid, 0, 0, FirstClick::kAny).lay(sampler.draw(random), random, layout);
  }
  // Where numbers lie, the dealer may have told another lie than the one that was seen.
  for (Cell cell = 0; cell < grid.size(); ++cell)
    if (position[cell] <= kMaxShown) layout[cell] = position[cell];
  return to_bytes(layout);
}

void bind(nb::module_ module) {
  module.def("draw_mines", draw_mines, nb::arg(), nb::arg(), nb::arg().none(), nb::arg(), nb::arg(),
             nb::arg(), nb::arg());
}

const Submodule submodule("sampling", bind);

}  // namespace
}  // namespace demine::bindings
