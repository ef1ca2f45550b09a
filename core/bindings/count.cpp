#include <nanobind/stl/optional.h>
#include <nanobind/stl/vector.h>

#include <memory>
#include <stdexcept>

#include "bindings/bindings.hpp"
#include "count/odds.hpp"

namespace demine::bindings {
namespace {

using Total = std::optional<int>;

// What a proof says of a cell. src/demine/engine/count/proofs.py has the same codes.
enum Verdict : uint8_t { kOpen, kSafe, kUndecided, kCertainMine };

template <class Engine>
struct Workspace {
  explicit Workspace(size_t memory) : memory(memory), engine(memory) {}

  size_t memory;
  Constraints constraints;
  Engine engine;
};

// Runs `count` without the GIL, then `report` with it. A thread keeps its buffers after a small
// count, since growing them again would cost more than the count itself.
template <class Engine>
nb::object run(const Grid& grid, Position position, uint64_t work, size_t memory, auto count,
               auto report) {
  constexpr uint64_t kSmallWork = 100'000;
  thread_local std::unique_ptr<Workspace<Engine>> spare;
  auto space = std::move(spare);
  if (!space || space->memory != memory) space = std::make_unique<Workspace<Engine>>(memory);
  Budget budget = interruptible_budget(work);
  bool fits = false;
  {
    const nb::gil_scoped_release unlocked;
    space->constraints.build(grid, position);
    fits = count(space->engine, space->constraints, budget);
  }
  nb::object result = report(fits, space->engine, space->constraints);
  if (budget.spent() < kSmallWork) spare = std::move(space);
  return result;
}

nb::object as_int(const Natural& number) {
  return nb::handle(reinterpret_cast<PyObject*>(&PyLong_Type))
      .attr("from_bytes")(to_bytes(number.bytes()), "little");
}

Natural as_natural(nb::int_ number) {
  std::vector<uint64_t> limbs;
  for (nb::object rest = number; rest > nb::int_(0); rest = rest >> nb::int_(64))
    limbs.push_back(PyLong_AsUnsignedLongLongMask(rest.ptr()));
  return Natural(std::move(limbs));
}

nb::object chances(const Grid& grid, nb::bytes cells, Total total, double density, uint64_t work,
                   size_t memory) {
  const Position position = as_position(grid, cells);
  if (!total && !(density > 0 && density < 1)) throw std::invalid_argument("bad density");
  return run<Odds>(
      grid, position, work, memory,
      [&](Odds& odds, const Constraints& constraints, Budget& budget) {
        return total ? odds.weigh(constraints, *total, budget)
                     : odds.weigh_by_density(constraints, density, budget);
      },
      [&](bool fits, const Odds& odds, const Constraints& constraints) -> nb::object {
        if (!fits) return nb::none();
        std::vector<double> values(position.size());
        odds.fill(constraints, position, values);
        return to_bytes(values);
      });
}

// The chances as rows of floats. Equal neighbours share a float.
nb::object chance_rows(nb::bytes chances, nb::bytes cells, size_t width, nb::handle where_open) {
  if (width == 0 || cells.size() % width != 0 || chances.size() != cells.size() * sizeof(double))
    throw std::invalid_argument("the chances do not fit the cells");
  const auto* values = static_cast<const double*>(chances.data());
  const auto* codes = static_cast<const uint8_t*>(cells.data());
  const auto new_tuple = [](size_t size) {
    nb::object tuple = nb::steal(PyTuple_New(static_cast<Py_ssize_t>(size)));
    if (!tuple.is_valid()) throw nb::python_error();
    return tuple;
  };
  nb::object rows = new_tuple(cells.size() / width);
  nb::object last = nb::none();
  double last_value = -1;
  for (size_t first = 0; first < cells.size(); first += width) {
    nb::object row = new_tuple(width);
    for (size_t at = first; at < first + width; ++at) {
      const bool is_open = codes[at] != kHidden && codes[at] != kKnownMine;
      if (!is_open && values[at] != last_value) last = nb::float_(last_value = values[at]);
      NB_TUPLE_SET_ITEM(row.ptr(), at - first, Py_NewRef(is_open ? where_open.ptr() : last.ptr()));
    }
    NB_TUPLE_SET_ITEM(rows.ptr(), first / width, row.release().ptr());
  }
  return rows;
}

nb::object verdicts(const Grid& grid, nb::bytes cells, Total total, uint64_t work, size_t memory) {
  const Position position = as_position(grid, cells);
  return run<Prover>(
      grid, position, work, memory,
      [&](Prover& prover, const Constraints& constraints, Budget& budget) {
        return prover.count(constraints, total, budget);
      },
      [&](bool fits, const Prover& prover, const Constraints& constraints) -> nb::object {
        if (!fits) return nb::none();
        std::array<Verdict, kMine + 1> by_code{};
        by_code[kKnownMine] = kCertainMine;
        by_code[kHidden] = is_zero(prover.interior_mine_layouts())   ? kSafe
                           : is_zero(prover.interior_safe_layouts()) ? kCertainMine
                                                                     : kUndecided;
        std::vector<Verdict> result;
        for (const uint8_t code : position) result.push_back(by_code[code]);
        for (int32_t group = 0; group < std::ssize(constraints.groups()); ++group) {
          const ShortList& members = constraints.groups()[group].cells;
          const CountSet mines = prover.possible_mines(group);
          for (const Cell cell : members)
            result[cell] = mines == 1                      ? kSafe
                           : mines == 1u << members.size() ? kCertainMine
                                                           : kUndecided;
        }
        return to_bytes(result);
      });
}

nb::object conflict(const Grid& grid, nb::bytes cells, Total total, uint64_t work, size_t memory) {
  return run<Prover>(
      grid, as_position(grid, cells), work, memory,
      [&](Prover& prover, const Constraints& constraints, Budget& budget) {
        return prover.count(constraints, total, budget, Detail::kTotalOnly);
      },
      [](bool fits, const Prover& prover, const Constraints&) -> nb::object {
        if (fits) return nb::none();
        return nb::int_(prover.frontier_totals().empty() ? prover.sweep().conflict() : -1);
      });
}

nb::object totals(const Grid& grid, nb::bytes cells, uint64_t work, size_t memory) {
  return run<Prover>(
      grid, as_position(grid, cells), work, memory,
      [](Prover& prover, const Constraints& constraints, Budget& budget) {
        return prover.count(constraints, 0, budget, Detail::kTotalOnly);
      },
      [](bool, const Prover& prover, const Constraints& constraints) {
        std::vector<int> fitting;
        for (const int mines : prover.frontier_totals()) {
          const int least = mines + constraints.known_mines();
          const int first = fitting.empty() ? least : std::max(least, fitting.back() + 1);
          for (int total = first; total <= least + constraints.interior_size(); ++total)
            fitting.push_back(total);
        }
        return nb::cast(fitting);
      });
}

nb::object layouts(const Grid& grid, nb::bytes cells, Total total, uint64_t work, size_t memory) {
  using Exact = Counter<Natural>;
  return run<Exact>(
      grid, as_position(grid, cells), work, memory,
      [&](Exact& counter, const Constraints& constraints, Budget& budget) {
        counter.set_cell_weights(Natural(1), Natural(1));
        return counter.count(constraints, total, budget, Detail::kTotalOnly);
      },
      [](bool, const Exact& counter, const Constraints&) { return as_int(counter.layouts()); });
}

nb::object rehearse(const Grid& grid, nb::bytes cells, Total total, uint64_t work, size_t memory) {
  using Rehearser = Counter<Rehearsal>;
  return run<Rehearser>(
      grid, as_position(grid, cells), work, memory,
      [&](Rehearser& counter, const Constraints& constraints, Budget& budget) {
        return counter.count(constraints, total, budget);
      },
      [](bool fits, const Rehearser& counter, const Constraints&) {
        return nb::float_(fits ? log2(counter.layouts().value) * std::log10(2.0) : 0);
      });
}

nb::object mine_layouts(const Grid& grid, nb::bytes cells, Total total, nb::int_ mine_weight,
                        nb::int_ safe_weight, uint64_t work, size_t memory) {
  using Exact = Counter<Natural>;
  const Position position = as_position(grid, cells);
  const Natural mine = as_natural(mine_weight);
  const Natural safe = as_natural(safe_weight);
  if (is_zero(mine) || is_zero(safe)) throw std::invalid_argument("a weight is not positive");
  return run<Exact>(
      grid, position, work, memory,
      [&](Exact& counter, const Constraints& constraints, Budget& budget) {
        counter.set_cell_weights(mine, safe);
        return counter.count(constraints, total, budget);
      },
      [&](bool fits, const Exact& counter, const Constraints& constraints) -> nb::object {
        if (!fits) return nb::none();
        const nb::object all = as_int(counter.layouts());
        const nb::object interior = as_int(counter.interior_mine_layouts());
        nb::list counts;
        size_t bytes = 0;
        for (const uint8_t code : position)
          counts.append(code == kHidden ? interior : code == kKnownMine ? all : nb::none());
        for (int32_t group = 0; group < std::ssize(constraints.groups()); ++group) {
          if (PyErr_CheckSignals() != 0) throw nb::python_error();
          const ShortList& members = constraints.groups()[group].cells;
          const Natural mined = counter.mine_layouts(group, members.size());
          const bool is_certain = mined == counter.layouts();
          require_memory(bytes += is_certain ? 0 : 8 * words(mined), memory);
          const nb::object count = is_certain ? all : as_int(mined);
          for (const Cell cell : members) counts[cell] = count;
        }
        return nb::make_tuple(all, counts);
      });
}

void bind(nb::module_ module) {
  module.def("chances", chances);
  module.def("chance_rows", chance_rows, nb::arg(), nb::arg(), nb::arg(), nb::arg().none());
  module.def("verdicts", verdicts);
  module.def("conflict", conflict);
  module.def("totals", totals);
  module.def("layouts", layouts);
  module.def("rehearse", rehearse);
  module.def("mine_layouts", mine_layouts);
}

const Submodule submodule("count", bind);

}  // namespace
}  // namespace demine::bindings
