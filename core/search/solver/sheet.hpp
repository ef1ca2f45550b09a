// Layouts as a matrix of bits, turned so that one word holds one cell of a block of 64 layouts:
//
//                                  cell 0  cell 1  ...  cell 7  |  cell 8 ...
//     block 0 (layouts 0..63)      word 0  word 1       word 7  |  (the next octet of cells
//     block 1 (layouts 64..127)    word 8  word 9       word 15 |   follows all the blocks
//     ...                                                       |   of this one)
//
// A set of layouts is then a mask, and counting its mines in eight cells is an AND and a popcount.
#pragma once

namespace demine::search {
namespace {

constexpr int octets_for(int cells) { return (cells + 7) / 8; }
constexpr size_t blocks_for(Count layouts) { return (layouts + 63) / 64; }

// Calls visit(0) to visit(Times - 1), with no loop left for the processor to predict.
template <int Times, class Visit>
void unrolled(const Visit& visit) {
  if constexpr (Times > 0) {
    unrolled<Times - 1>(visit);
    visit(std::integral_constant<int, Times - 1>());
  }
}

struct Sheet {
  uint64_t* words = nullptr;
  size_t blocks = 0;

  static Sheet blank(Arena& arena, int cells, Count layouts) {
    const size_t size = blocks_for(layouts) * octets_for(cells) * 8;
    Sheet sheet{arena.allocate<uint64_t>(size), blocks_for(layouts)};
    std::fill_n(sheet.words, size, 0);
    return sheet;
  }

  // The word of block b is at [8 * b].
  uint64_t* mines_at(int cell) const { return words + (cell & ~7) * blocks + (cell & 7); }
  const uint64_t* octet(int octet) const { return words + 8 * octet * blocks; }
};

// Some of a sheet's layouts.
struct Selection {
  const uint64_t* mask;
  Count count;

  static Selection first(Arena& arena, Count count, size_t blocks) {
    uint64_t* const mask = arena.allocate<uint64_t>(blocks);
    std::fill_n(mask, blocks, 0);
    std::fill_n(mask, count / 64, ~uint64_t{0});
    if (count % 64 != 0) mask[count / 64] = (uint64_t{1} << count % 64) - 1;
    return {mask, count};
  }

  // The block of the first layout. There must be one.
  size_t first_block() const {
    size_t block = 0;
    while (mask[block] == 0) ++block;
    return block;
  }
};

// For each cell of the octet, the layouts with a mine there.
inline Lanes count_mines(const Sheet& sheet, Selection layouts, int octet) {
  const uint64_t* const words = sheet.octet(octet);
  Lanes counts = (Lanes::load(words) & Lanes::each(layouts.mask[0])).popcounts();
  for (size_t block = 1; block < sheet.blocks; ++block)
    counts =
        counts + (Lanes::load(words + 8 * block) & Lanes::each(layouts.mask[block])).popcounts();
  return counts;
}

// The mines of the first layout, among `cells`.
template <int Words>
Bits<Words> first_layout(const Sheet& sheet, Selection layouts, int cells) {
  const size_t block = layouts.first_block();
  const Lanes layout = Lanes::each(layouts.mask[block] & -layouts.mask[block]);
  Bits<Words> mines;
  for (int octet = 0; octet < octets_for(cells); ++octet)
    mines.add_octet(octet, (Lanes::load(sheet.octet(octet) + 8 * block) & layout).equals(layout));
  return mines;
}

// The cells of an octet that are a mine in none of the layouts, and in all of them.
inline std::pair<uint8_t, uint8_t> decided(const Sheet& sheet, Selection layouts, int octet) {
  const uint64_t* const words = sheet.octet(octet);
  const Lanes none = Lanes::each(0);
  Lanes mines = none, spaces = none;
  for (size_t block = 0; block < sheet.blocks; ++block) {
    const Lanes chosen = Lanes::each(layouts.mask[block]);
    const Lanes mined = Lanes::load(words + 8 * block) & chosen;
    mines = mines | mined;
    spaces = spaces | (mined ^ chosen);
  }
  return {mines.equals(none), spaces.equals(none)};
}

// Those of `others` that are safe in every layout in which `cell` is.
template <int Words>
Bits<Words> safe_with(const Sheet& sheet, Selection layouts, int cell, const Bits<Words>& others,
                      int cells) {
  const uint64_t* const deadly = sheet.mines_at(cell);
  Bits<Words> safe;
  for (int octet = 0; octet < octets_for(cells); ++octet) {
    uint8_t left = others.octet(octet);
    for (size_t block = 0; left != 0 && block < sheet.blocks; ++block) {
      const Lanes mines = Lanes::load(sheet.octet(octet) + 8 * block);
      left &=
          (mines & Lanes::each(layouts.mask[block] & ~deadly[8 * block])).equals(Lanes::each(0));
    }
    safe.add_octet(octet, left);
  }
  return safe;
}

inline bool can_both_be_mines(const Sheet& sheet, Selection layouts, int cell, int other) {
  for (size_t block = 0; block < sheet.blocks; ++block)
    if (layouts.mask[block] & sheet.mines_at(cell)[8 * block] & sheet.mines_at(other)[8 * block])
      return true;
  return false;
}

// Takes a few blocks at a time, so that a cell's bits gather in a register.
template <int Words>
void condense_cells(const Sheet small, const Sheet sheet, Selection layouts,
                    const Bits<Words>& kept) {
  struct Piece {
    size_t offset;
    size_t shift;
    BitGatherer gather;
  };
  std::array<Piece, 16> pieces;
  size_t block = 0;
  for (Count done = 0; done < layouts.count;) {
    // All the pieces begin in one word of the small sheet, and only the last can spill over.
    const size_t word = done / 64;
    size_t count = 0;
    for (; count < pieces.size() && done / 64 == word && done < layouts.count; ++block) {
      pieces[count] = {8 * block, static_cast<size_t>(done % 64), BitGatherer{layouts.mask[block]}};
      count += layouts.mask[block] != 0;
      done += std::popcount(layouts.mask[block]);
    }
    const bool spills = done > 64 * (word + 1);
    const size_t spill_shift = 64 - pieces[count - 1].shift;
    int target = 0;
    for (const int cell : kept) {
      const uint64_t* const from = sheet.mines_at(cell);
      uint64_t* const to = small.mines_at(target++) + 8 * word;
      uint64_t gathered = to[0], bits = 0;
      for (const Piece& piece : std::span(pieces).first(count)) {
        bits = piece.gather(from[piece.offset]);
        gathered |= bits << piece.shift;
      }
      to[0] = gathered;
      if (spills) to[8] = bits >> spill_shift;
    }
  }
}

// What the gatherer does to a word, in each lane.
DEMINE_FLATTEN inline Lanes gather(const PortableGatherer& gatherer, Lanes bits) {
  bits = bits & Lanes::each(gatherer.mask());
  unrolled<PortableGatherer::kStages>([&](auto stage) {
    const Lanes movers = bits & Lanes::each(gatherer.movers(stage));
    bits = (bits ^ movers) | movers.shifted_down(1 << stage);
  });
  return bits;
}

// With vectors and no PEXT, eight cells cost little more to gather than one.
template <int Words>
DEMINE_NOINLINE void condense_octets(const Sheet small, const Sheet sheet, Selection layouts,
                                     const Bits<Words>& kept) {
  // The small sheet's next two blocks, under the cells' old numbers.
  alignas(64) std::array<uint64_t, 64 * Words> gathered, spilled;
  std::array<int, 8 * Words> in_use;
  size_t count = 0;
  for (int octet = 0; octet < 8 * Words; ++octet) {
    in_use[count] = octet;
    count += kept.octet(octet) != 0;
  }
  const std::span octets(in_use.data(), count);
  for (const int octet : octets) Lanes::each(0).store(&gathered[8 * octet]);
  const auto write = [&](size_t block) {
    int target = 0;
    for (const int cell : kept) small.mines_at(target++)[8 * block] = gathered[cell];
  };

  Count done = 0;
  for (size_t block = 0; done < layouts.count; ++block) {
    if (layouts.mask[block] == 0) continue;
    const PortableGatherer gatherer(layouts.mask[block]);
    const int shift = done % 64, added = std::popcount(layouts.mask[block]);
    for (const int octet : octets) {
      const Lanes bits = gather(gatherer, Lanes::load(sheet.octet(octet) + 8 * block));
      (Lanes::load(&gathered[8 * octet]) | bits.shifted(shift)).store(&gathered[8 * octet]);
      bits.shifted_down(1).shifted_down(63 - shift).store(&spilled[8 * octet]);
    }
    if (shift + added >= 64) {
      write(done / 64);
      for (const int octet : octets) Lanes::load(&spilled[8 * octet]).store(&gathered[8 * octet]);
    }
    done += added;
  }
  if (done % 64 != 0) write(done / 64);
}

// Copies just these layouts and cells to a blank sheet.
template <int Words>
void condense_into(const Sheet small, const Sheet sheet, Selection layouts,
                   const Bits<Words>& kept) {
  if (Lanes::kAreVectors && is_pext_slow()) return condense_octets(small, sheet, layouts, kept);
  condense_cells(small, sheet, layouts, kept);
}

template <int Words>
Sheet condense(Arena& arena, const Sheet& sheet, Selection layouts, const Bits<Words>& kept) {
  const Sheet small = Sheet::blank(arena, kept.count(), layouts.count);
  condense_into(small, sheet, layouts, kept);
  return small;
}

// Mirrors a 64 by 64 matrix of bits in its diagonal, by swapping ever smaller squares.
template <int Side = 32>
void transpose(std::array<uint64_t, 64>& matrix, uint64_t mask = 0xffffffff) {
  for (int square = 0; square < 64; square += 2 * Side) {
    for (int word = square; word < square + Side; ++word) {
      const uint64_t difference = ((matrix[word] >> Side) ^ matrix[word + Side]) & mask;
      matrix[word] ^= difference << Side;
      matrix[word + Side] ^= difference;
    }
  }
  if constexpr (Side > 1) transpose<Side / 2>(matrix, mask ^ (mask << Side / 2));
}

// Each layout of a sheet of at most 64 cells, as one word.
inline const uint64_t* rows_of(Arena& arena, const Sheet& sheet, int cells) {
  auto* const rows = arena.allocate<std::array<uint64_t, 64>>(sheet.blocks);
  for (size_t block = 0; block < sheet.blocks; ++block) {
    for (int octet = 0; octet < 8; ++octet)
      (8 * octet < cells ? Lanes::load(sheet.octet(octet) + 8 * block) : Lanes::each(0))
          .store(&rows[block][8 * octet]);
    transpose(rows[block]);
  }
  return rows->data();
}

// Fills a sheet one layout at a time.
template <int Words>
class SheetWriter {
 public:
  SheetWriter(Arena& arena, int cells, Count most_layouts)
      : sheet_(Sheet::blank(arena, cells, most_layouts)),
        cells_(cells),
        waiting_(arena.allocate<std::array<uint64_t, 64>>(Words)) {}

  Count size() const { return size_; }

  void add(const Bits<Words>& layout) {
    for (int word = 0; word < Words; ++word) waiting_[word][size_ % 64] = layout.words[word];
    if (++size_ % 64 == 0) flush();
  }

  Sheet finish() {
    while (size_ % 64 != 0) add({});
    return sheet_;
  }

 private:
  void flush() {
    for (int first = 0; first < cells_; first += 8) {
      auto& matrix = waiting_[first / 64];
      if (first % 64 == 0) transpose(matrix);
      Lanes::load(&matrix[first % 64]).store(sheet_.mines_at(first) + 8 * (size_ / 64 - 1));
    }
  }

  Sheet sheet_;
  int cells_;
  std::array<uint64_t, 64>* waiting_;
  Count size_ = 0;
};

}  // namespace
}  // namespace demine::search
