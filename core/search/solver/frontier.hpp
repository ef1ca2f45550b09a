// Layouts without listing them: a filling places the mines beside the numbers, and stands for every
// way to put the remaining mines in the interior, with every choice that the islands have. Near the
// root that is millions.
#pragma once

#include "search/solver/islands.hpp"
#include "search/solver/numbers.hpp"

namespace demine::search {
namespace {

// The cells that are a mine in none of a state's layouts, and in all of them.
template <int Words>
struct Decided {
  Bits<Words> safe, mined;
  bool is_loose;  // some filling is known to leave the interior neither empty nor full
};

// How many of some sets hold each cell, in a byte for each.
template <int Words>
struct CellTally {
  static constexpr Count kMostSets = 255;

  alignas(64) std::array<std::array<uint64_t, 8>, Words> bytes;
  Bits<Words> used;
  Count sets;

  void add(const Bits<Words>& set) {
    for (int word = 0; word < Words; ++word)
      (Lanes::load(bytes[word].data()) + Lanes::spread(set.words[word])).store(bytes[word].data());
    used |= set;
    ++sets;
  }
  Count operator[](int cell) const { return bytes[cell / 64][cell & 7] >> (cell & 56) & 255; }
};

template <int Words>
struct Frontier {
  using Mask = Bits<Words>;
  using Island = typename Islands<Words>::Island;

  std::span<const Mask> fillings;  // empty where the layouts are listed in a sheet instead
  Mask interior;
  int mines;  // in all the cells but the islands'
  Islands<Words> islands = {};

  int mines_inside(const Mask& filling) const { return mines - filling.count(); }

  Count count_layouts(const Problem& problem) const {
    const int room = interior.count();
    Count layouts = 0;
    for (const Mask& filling : fillings) layouts += problem.choices(room, mines_inside(filling));
    return layouts * islands.ways();
  }

  // The same layouts, with the islands that have one of these cells multiplied into the fillings.
  Frontier joined(Worker& worker, const Mask& near) const {
    return (islands.cells() & near).any() ? multiplied(worker, near) : *this;
  }

  // For each cell, the layouts with a mine there.
  void count_mines(Arena& arena, const Problem& problem, int cells, Count layouts,
                   Count* counts) const {
    const Arena::Scope scope(arena);
    int fewest = INT32_MAX, most = 0;
    for (const Mask& filling : fillings) {
      fewest = std::min(fewest, filling.count());
      most = std::max(most, filling.count());
    }
    // Fillings of one size stand for as many layouts each.
    const std::span of_size(arena.allocate<CellTally<Words>>(most - fewest + 1), most - fewest + 1);
    std::ranges::fill(of_size, CellTally<Words>{});
    std::fill_n(counts, 8 * octets_for(cells), 0);
    const int room = interior.count();
    Count inside = 0;
    const auto empty_out = [&](int size) {
      const CellTally<Words>& tally = of_size[size - fewest];
      const int left = mines - size;
      const Count weight = problem.choices(room, left) * islands.ways();
      for (const int cell : tally.used) counts[cell] += weight * tally[cell];
      if (left > 0) inside += tally.sets * problem.choices(room - 1, left - 1);
    };
    for (const Mask& filling : fillings) {
      CellTally<Words>& tally = of_size[filling.count() - fewest];
      tally.add(filling);
      if (tally.sets < CellTally<Words>::kMostSets) continue;
      empty_out(filling.count());
      tally = {};
    }
    for (int size = fewest; size <= most; ++size) empty_out(size);
    for (const int cell : interior) counts[cell] = inside * islands.ways();
    islands.for_each([&](const Island& island) {
      const Count each = island.with_a_mine(layouts);
      for (const int cell : island.cells) counts[cell] = each;
    });
  }

  Decided<Words> decided(const Mask& cells) const {
    Mask some = islands.cells(), all = cells;
    int fewest = INT32_MAX, most = 0;
    for (const Mask& filling : fillings) {
      some |= filling;
      all = all & filling;
      fewest = std::min(fewest, mines_inside(filling));
      most = std::max(most, mines_inside(filling));
    }
    if (most > 0) some |= interior;
    if (fewest == interior.count()) all |= interior & cells;
    return {cells - some, all, most > 0 && most < interior.count()};
  }

  // The mines of some layout.
  Mask any_layout() const {
    Mask layout = fillings[0];
    const auto add = [&](const Island& room) {
      int left = room.mines;
      for (const int cell : room.cells) {
        if (left-- == 0) break;
        layout.add(cell);
      }
    };
    add({interior, mines_inside(layout)});
    islands.for_each(add);
    return layout;
  }

  // What digging a cell does to the interior. To be made, a dig must touch no island.
  struct Dig {
    Dig(const Frontier& frontier, int cell, const Mask& around)
        : cell(cell),
          around(around),
          fresh(frontier.interior & around),
          interior(frontier.interior - around - Mask::only(cell)),
          fresh_count(fresh.count()),
          interior_count(interior.count()) {}

    int cell;
    Mask around;
    Mask fresh;     // the cells that leave the interior
    Mask interior;  // those that stay
    int fresh_count;
    int interior_count;
  };

  // Calls visit(filling, number shown, mines among the fresh cells) for all that a dig can survive.
  template <class Visit>
  void for_each_outcome(const Dig& dig, const Visit& visit) const {
    for (const Mask& filling : fillings) {
      if (filling.has(dig.cell)) continue;
      const int known = (filling & dig.around).count();
      const int left = mines_inside(filling);
      const int most = std::min(left, dig.fresh_count);
      for (int fresh = std::max(0, left - dig.interior_count); fresh <= most; ++fresh)
        visit(filling, known + fresh, fresh);
    }
  }

  bool number_varies(int cell, const Mask& around) const {
    if (islands.number_varies(cell, around)) return true;
    const Dig dig(*this, cell, around);
    int least = INT32_MAX, most = -1;
    for (const Mask& filling : fillings) {
      const int known = (filling & around).count(), left = mines_inside(filling);
      if (filling.has(cell) || left > dig.fresh_count + dig.interior_count) continue;
      least = std::min(least, known + std::max(0, left - dig.interior_count));
      most = std::max(most, known + std::min(left, dig.fresh_count));
      if (least < most) return true;
    }
    return false;
  }

  // Those of `others` that are safe in every layout in which `cell` is.
  Mask safe_with(int cell, Mask others) const {
    const int room = (interior - Mask::only(cell)).count();
    others = others - islands.cells();
    for (const Mask& filling : fillings) {
      const int left = mines_inside(filling);
      if (filling.has(cell) || left > room) continue;
      others = others - (left > 0 ? filling | interior : filling);
      if (!others.any()) break;
    }
    return others;
  }

  bool can_all_be_mines(Mask cells) const {
    if (islands.ways_with(cells, cells) == 0) return false;
    cells = cells - islands.cells();
    for (const Mask& filling : fillings)
      if (!(cells - interior - filling).any() && mines_inside(filling | cells) >= 0) return true;
    return false;
  }

  using Parts = std::array<std::span<const Mask>, kMaxShown + 1>;

  // The fillings after a dig, by the plain number it shows.
  void sort_by_number(Worker& worker, const Dig& dig, Parts& parts) const {
    const int most = dig.around.count();
    std::array<Mask*, kMaxNeighbours + 1> first, next;
    const auto make_room = [&](int number, size_t size) {
      first[number] = next[number] = worker.arena.allocate<Mask>(size);
    };
    if (dig.fresh_count == 0) {
      for (int number = 0; number <= most; ++number) make_room(number, fillings.size());
      for (const Mask& filling : fillings) {
        Mask*& place = next[(filling & dig.around).count()];
        *place = filling;
        place += !filling.has(dig.cell) & (mines_inside(filling) <= dig.interior_count);
      }
    } else {
      const Subsets<Words> fresh(worker.arena, dig.fresh);
      std::array<size_t, kMaxNeighbours + 1> sizes{};
      for_each_outcome(dig, [&](const Mask&, int number, int count) {
        sizes[number] += fresh.of_size(count).size();
      });
      for (int number = 0; number <= most; ++number) make_room(number, sizes[number]);
      for_each_outcome(dig, [&](const Mask& filling, int number, int count) {
        Mask* place = next[number];
        for (const Mask& subset : fresh.of_size(count)) *place++ = filling | subset;
        next[number] = place;
      });
    }
    for (int number = 0; number <= most; ++number) {
      parts[number] = {first[number], next[number]};
      worker.spend(parts[number].size() * Words / 4);
    }
  }

  // What is left if a dig that has only fresh cells around it shows this plain number.
  Frontier with_island(Worker& worker, const Dig& dig, int number) const {
    const bool is_full = number == dig.fresh_count;
    Mask* const kept = worker.arena.allocate<Mask>(fillings.size());
    size_t count = 0;
    for (const Mask& filling : fillings) {
      const int left = mines_inside(filling) - number;
      kept[count] = is_full ? filling | dig.fresh : filling;
      count += !filling.has(dig.cell) & (left >= 0) & (left <= dig.interior_count);
    }
    worker.spend(fillings.size() * Words / 8);
    const std::span<const Mask> rest(kept, count);
    if (number == 0 || is_full || count == 0) return {rest, dig.interior, mines, islands};
    ++worker.tally[kIslandMade];
    return {rest, dig.interior, mines - number, islands.with(worker.arena, {dig.fresh, number})};
  }

  template <class Visit>
  void for_each_layout(Arena& arena, const Visit& visit) const {
    assert(!islands.any());
    const std::span<const int> inside = members(arena, interior);
    for (const Mask& filling : fillings)
      for_each_choice(filling, inside, mines_inside(filling), visit);
  }

  Sheet list_layouts(Arena& arena, int cells, Count layouts) const {
    SheetWriter<Words> writer(arena, cells, layouts);
    for_each_layout(arena, [&](const Mask& layout) { writer.add(layout); });
    assert(writer.size() == layouts);
    return writer.finish();
  }

 private:
  DEMINE_NOINLINE Frontier multiplied(Worker& worker, const Mask& near) const {
    Arena& arena = worker.arena;
    Frontier whole{fillings, interior, mines};
    islands.for_each([&](const Island& island) {
      if (!(island.cells & near).any()) {
        whole.islands = whole.islands.with(arena, island);
        return;
      }
      const Count size = whole.fillings.size() * island.ways();
      Mask* const first = arena.allocate<Mask>(size);
      Mask* next = first;
      for_each_choice(Mask{}, members(arena, island.cells), island.mines, [&](const Mask& choice) {
        for (const Mask& filling : whole.fillings) *next++ = filling | choice;
      });
      whole.fillings = {first, next};
      whole.mines += island.mines;
      worker.spend(1 + size * Words / 16);
    });
    return whole;
  }
};

}  // namespace
}  // namespace demine::search
