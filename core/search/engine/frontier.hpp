// Layouts without listing them: each row fills the cells beside a number, and stands for every
// way to put the remaining mines in the interior. Near the root a row stands for millions.
#pragma once

#include "search/engine/sheet.hpp"

namespace demine::search {
namespace {

// Calls visit(row with `count` of these columns added), for each choice of them.
template <int Words, class Visit>
void for_each_choice(const Bits<Words>& row, std::span<const int> columns, int count,
                     const Visit& visit) {
  if (count == 0) return visit(row);
  // Choosing the cells to leave out keeps the recursion shallow when nearly all are mines.
  if (2 * static_cast<size_t>(count) > columns.size() + 1) {
    Bits<Words> full = row;
    for (const int column : columns) full = full ^ Bits<Words>::only(column);
    return for_each_choice(full, columns, static_cast<int>(columns.size()) - count, visit);
  }
  if (count == 1) {
    for (const int column : columns) visit(row ^ Bits<Words>::only(column));
    return;
  }
  for (size_t last = count - 1; last < columns.size(); ++last)
    for_each_choice(row ^ Bits<Words>::only(columns[last]), columns.first(last), count - 1, visit);
}

template <int Words>
std::span<const int> members(Arena& arena, const Bits<Words>& columns) {
  int* const list = arena.allocate<int>(columns.count());
  size_t count = 0;
  for (const int column : columns) list[count++] = column;
  return {list, count};
}

template <int Words>
struct Frontier {
  using Mask = Bits<Words>;

  std::span<const Mask> rows;  // empty where the layouts are listed in a sheet instead
  Mask interior;
  int mines;  // in all the columns

  int mines_inside(const Mask& row) const { return mines - row.count(); }

  Count count_layouts(const Problem& problem) const {
    const int cells = interior.count();
    Count layouts = 0;
    for (const Mask& row : rows) layouts += problem.choices(cells, mines_inside(row));
    return layouts;
  }

  // For each column, the layouts with a mine there.
  void count_mines(const Problem& problem, int columns, Count* counts) const {
    const int cells = interior.count();
    Count inside = 0;
    for (const Mask& row : rows)
      if (const int left = mines_inside(row); left > 0)
        inside += problem.choices(cells - 1, left - 1);
    Mask used;
    for (const Mask& row : rows) used |= row;
    for (int octet = 0; octet < octets_for(columns); ++octet) {
      Lanes sums = Lanes::each(inside).only(interior.octet(octet));
      if (used.octet(octet) != 0)
        for (const Mask& row : rows)
          sums =
              sums + Lanes::each(problem.choices(cells, mines_inside(row))).only(row.octet(octet));
      sums.store(counts + 8 * octet);
    }
  }

  // The mines of some layout.
  Mask any_layout() const {
    Mask layout = rows[0];
    int left = mines_inside(layout);
    for (const int column : interior) {
      if (left-- == 0) break;
      layout.add(column);
    }
    return layout;
  }

  // What digging a column does to the interior.
  struct Dig {
    Dig(const Frontier& frontier, int column, const Mask& around)
        : column(column),
          around(around),
          fresh(frontier.interior & around),
          interior(frontier.interior - around - Mask::only(column)),
          fresh_count(fresh.count()),
          interior_count(interior.count()) {}

    int column;
    Mask around;
    Mask fresh;     // the cells that leave the interior
    Mask interior;  // those that stay
    int fresh_count;
    int interior_count;
  };

  // Calls visit(row, number shown, mines among the fresh cells) for all that a dig can survive.
  template <class Visit>
  void for_each_outcome(const Dig& dig, const Visit& visit) const {
    for (const Mask& row : rows) {
      if (row.has(dig.column)) continue;
      const int known = (row & dig.around).count();
      const int left = mines_inside(row);
      const int most = std::min(left, dig.fresh_count);
      for (int fresh = std::max(0, left - dig.interior_count); fresh <= most; ++fresh)
        if (!visit(row, known + fresh, fresh)) return;
    }
  }

  bool number_varies(int column, const Mask& around) const {
    unsigned numbers = 0;
    for_each_outcome(Dig(*this, column, around), [&](const Mask&, int number, int) {
      return std::has_single_bit(numbers |= 1u << number);
    });
    return std::popcount(numbers) > 1;
  }

  // Those of `others` that are safe in every layout in which `column` is.
  Mask safe_with(int column, Mask others) const {
    const int room = (interior - Mask::only(column)).count();
    for (const Mask& row : rows) {
      const int left = mines_inside(row);
      if (row.has(column) || left > room) continue;
      others = others - (left > 0 ? row | interior : row);
      if (!others.any()) break;
    }
    return others;
  }

  bool can_all_be_mines(const Mask& columns) const {
    for (const Mask& row : rows)
      if (!(columns - interior - row).any() && mines_inside(row | columns) >= 0) return true;
    return false;
  }

  using ByNumber = std::array<std::span<const Mask>, kMaxNeighbours + 1>;

  // The rows after a dig, by the number it shows.
  ByNumber sort_rows(Worker& worker, const Problem& problem, const Dig& dig) const {
    std::array<size_t, kMaxNeighbours + 1> sizes{};
    for_each_outcome(dig, [&](const Mask&, int number, int fresh) {
      sizes[number] += problem.choices(dig.fresh_count, fresh);
      return true;
    });
    ByNumber parts;
    std::array<Mask*, kMaxNeighbours + 1> next;
    for (size_t number = 0; number < parts.size(); ++number) {
      next[number] = worker.arena.allocate<Mask>(sizes[number]);
      parts[number] = {next[number], sizes[number]};
      worker.spend(sizes[number] * Words / 2);
    }
    const std::span<const int> columns = members(worker.arena, dig.fresh);
    for_each_outcome(dig, [&](const Mask& row, int number, int fresh) {
      Mask* place = next[number];
      for_each_choice(row, columns, fresh, [&](const Mask& longer) { *place++ = longer; });
      next[number] = place;
      return true;
    });
    return parts;
  }

  Sheet list_layouts(Arena& arena, int columns, Count layouts) const {
    SheetWriter<Words> writer(arena, columns, layouts);
    const std::span<const int> inside = members(arena, interior);
    for (const Mask& row : rows)
      for_each_choice(row, inside, mines_inside(row), [&](const Mask& all) { writer.add(all); });
    assert(writer.rows() == layouts);
    return writer.finish();
  }
};

}  // namespace
}  // namespace demine::search
