// The ways to choose some of a set of cells.
#pragma once

namespace demine::search {
namespace {

// Calls visit(filling with `count` of these cells added), for each choice of them.
template <int Words, class Visit>
void for_each_choice(const Bits<Words>& filling, std::span<const int> cells, int count,
                     const Visit& visit) {
  if (count == 0) return visit(filling);
  // Choosing the cells to leave out keeps the recursion shallow when nearly all are mines.
  if (2 * static_cast<size_t>(count) > cells.size() + 1) {
    Bits<Words> full = filling;
    for (const int cell : cells) full = full ^ Bits<Words>::only(cell);
    return for_each_choice(full, cells, static_cast<int>(cells.size()) - count, visit);
  }
  if (count == 1) {
    for (const int cell : cells) visit(filling ^ Bits<Words>::only(cell));
    return;
  }
  for (size_t last = count - 1; last < cells.size(); ++last)
    for_each_choice(filling ^ Bits<Words>::only(cells[last]), cells.first(last), count - 1, visit);
}

template <int Words>
std::span<const int> members(Arena& arena, const Bits<Words>& cells) {
  int* const list = arena.allocate<int>(cells.count());
  size_t count = 0;
  for (const int cell : cells) list[count++] = cell;
  return {list, count};
}

// Every subset of a cell's few neighbours, the smallest first.
template <int Words>
class Subsets {
 public:
  using Mask = Bits<Words>;

  Subsets(Arena& arena, const Mask& cells)
      : order_(kOrders[cells.count()]), sorted_(arena.allocate<Mask>(1 << cells.count())) {
    sorted_[0] = {};
    int known = 1;
    for (const int cell : cells) {
      for (int old = 0; old < known; ++old)
        sorted_[order_.place[known + old]] = sorted_[order_.place[old]] | Mask::only(cell);
      known *= 2;
    }
  }

  std::span<const Mask> of_size(int size) const {
    return {sorted_ + order_.first[size], sorted_ + order_.first[size + 1]};
  }

 private:
  struct Order {
    std::array<uint16_t, 1 << kMaxNeighbours> place;  // of each subset, named by its bits
    std::array<uint16_t, kMaxNeighbours + 2> first;   // of each size
  };

  static constexpr auto kOrders = [] {
    std::array<Order, kMaxNeighbours + 1> orders{};
    for (int cells = 0; cells <= kMaxNeighbours; ++cells) {
      uint16_t next = 0;
      for (int size = 0; size <= cells; orders[cells].first[++size] = next)
        for (unsigned subset = 0; subset < 1u << cells; ++subset)
          if (std::popcount(subset) == size) orders[cells].place[subset] = next++;
    }
    return orders;
  }();

  const Order& order_;
  Mask* sorted_;
};

}  // namespace
}  // namespace demine::search
