// Numbers that share no undecided cell with any other. Each choice of such a number's mines goes
// with each filling, so keeping them apart saves a product that every new guess would multiply.
#pragma once

#include "search/solver/choices.hpp"

namespace demine::search {
namespace {

template <int Words>
class Islands {
 public:
  using Mask = Bits<Words>;

  // Its mines are more than none, and fewer than its cells.
  struct Island {
    Mask cells;
    int mines;

    Count ways() const { return few_choices(cells.count(), mines); }

    // What is still to be chosen, once the mines among `fixed` are these.
    Island given(const Mask& fixed, const Mask& placed) const {
      return {cells - fixed, mines - (cells & placed).count()};
    }

    // Of some layouts that have each of the choices as often, those with a mine in any one cell.
    Count with_a_mine(Count layouts) const {
      return layouts / ways() * few_choices(cells.count() - 1, mines - 1);
    }
  };

  bool any() const { return last_ != nullptr; }
  Mask cells() const { return last_ ? last_->all_cells : Mask{}; }
  Count ways() const { return last_ ? last_->all_ways : 1; }

  Islands with(Arena& arena, const Island& island) const {
    Islands more;
    more.last_ = new (arena.allocate<Link>(1))
        Link{island, cells() | island.cells, ways() * island.ways(), last_};
    return more;
  }

  template <class Visit>
  void for_each(const Visit& visit) const {
    for (const Link* link = last_; link; link = link->before) visit(link->island);
  }

  // The choices whose mines among `fixed` are `placed`.
  Count ways_with(const Mask& fixed, const Mask& placed) const {
    Count ways = 1;
    const Link* link = last_;
    for (; link && (link->all_cells & fixed).any(); link = link->before)
      ways *= link->island.given(fixed, placed).ways();
    return link ? ways * link->all_ways : ways;
  }

  // Whether the islands can put more or fewer mines `around` a cell that is safe.
  bool number_varies(int cell, const Mask& around) const {
    bool varies = false;
    if ((cells() & around).any())
      for_each([&](const Island& island) {
        const Mask rest = island.cells - Mask::only(cell);
        varies |= (rest & around).any() && (rest - around).any() && island.mines < rest.count();
      });
    return varies;
  }

 private:
  struct Link {
    Island island;
    Mask all_cells;  // with those of the links before it, as are the ways
    Count all_ways;
    const Link* before;
  };

  const Link* last_ = nullptr;
};

}  // namespace
}  // namespace demine::search
