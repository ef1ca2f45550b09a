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

// For each count of cells, their subsets in order of size.
struct SubsetOrders {
  std::array<uint16_t, 2 << kMaxNeighbours> place;  // of each, named by its bits and the next one
  std::array<std::array<uint16_t, kMaxNeighbours + 2>, kMaxNeighbours + 1> first;  // of each size
};

constexpr SubsetOrders kSubsetOrders = [] {
  SubsetOrders orders{};
  for (int cells = 0; cells <= kMaxNeighbours; ++cells) {
    auto& first = orders.first[cells];
    for (int size = 0, ways = 1; size <= cells; ++size, ways = ways * (cells + 1 - size) / size)
      first[size + 1] = static_cast<uint16_t>(first[size] + ways);
    auto next = first;
    for (unsigned name = 1u << cells; name < 2u << cells; ++name)
      orders.place[name] = next[std::popcount(name) - 1]++;
  }
  return orders;
}();

// The ways to choose any `count` of so few cells.
inline Count few_choices(int cells, int count) {
  if (count < 0 || count > cells) return 0;
  return kSubsetOrders.first[cells][count + 1] - kSubsetOrders.first[cells][count];
}

// Every subset of a cell's few neighbours, the smallest first.
template <int Words>
class Subsets {
 public:
  using Mask = Bits<Words>;

  Subsets(Arena& arena, const Mask& cells)
      : first_(kSubsetOrders.first[cells.count()].data()),
        sorted_(arena.allocate<Mask>(1 << cells.count())) {
    const uint16_t* const place = &kSubsetOrders.place[1 << cells.count()];
    sorted_[0] = {};
    int known = 1;
    for (const int cell : cells) {
      for (int old = 0; old < known; ++old)
        sorted_[place[known + old]] = sorted_[place[old]] | Mask::only(cell);
      known *= 2;
    }
  }

  std::span<const Mask> of_size(int size) const {
    return {sorted_ + first_[size], sorted_ + first_[size + 1]};
  }

 private:
  const uint16_t* first_;
  Mask* sorted_;
};

}  // namespace
}  // namespace demine::search
