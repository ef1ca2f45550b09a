// Takes all the safe digs of a small state at once, with no state in between.
//
// In each round a layout falls in the bucket that its view hashes to: some safe cells, and their
// numbers. The cells that are a mine in none of a bucket's layouts then join their views.
//
// Safe digs would end in states that must guess, or have one layout. By induction the layouts of
// one such state have one view, since it holds only cells that are safe in them all. So they share
// every bucket, and a layout that is alone in one is won. Views that merely hash alike only learn
// less than they might, so no hash has to be checked.
#pragma once

#include "search/solver/node.hpp"

namespace demine::search {
namespace {

class alignas(64) Sieve {
 public:
  using Cells = Bits<1>;

  static constexpr size_t kMostLayouts = 511;

  // The state loses `lost`, and what the layouts that are `left` lose as a state of their own.
  struct Sifted {
    Count lost;
    std::span<Cells> left;
  };

  static bool can_take(const Node<1>& node) {
    return node.frame->is_plain && (!node.is_listed() || node.frame->rows);
  }

  DEMINE_NOINLINE Sifted sift(Worker& worker, const Node<1>& node) {
    load(node);
    pair_count_ = left_count_ = 0;
    size_t work = node.layouts.count;
    for (size_t live = node.layouts.count; live > 0; live = sift_once(live)) work += live;
    const Count lost = count_twins();
    worker.spend(2 + work / 8);
    return {lost, std::span(left_).first(left_count_)};
  }

 private:
  // A layout's mines, and the two lowest binary digits of every cell's number.
  struct Row {
    uint64_t mines = 0, ones = 0, twos = 0;
  };

  // `tally` adds up the layouts' rows, each plus kOne.
  struct Bucket {
    uint64_t mines, tally;
  };
  static constexpr uint64_t kOne = 1 << 20;

  // Returns how many layouts are still open.
  size_t sift_once(size_t count) {
    const int shift = 62 - std::bit_width(count);
    for (size_t at = 0; at < count; ++at) {
      const Row& row = rows_[open_[at]];
      const uint64_t safe = safe_[at];
      bucket_of_[at] = static_cast<uint32_t>(
          ((row.ones & safe) * 0x9e3779b97f4a7c15 + (row.twos | ~safe) * 0xbf58476d1ce4e5b9) >>
          shift);
    }
    for (size_t at = 0; at < count; ++at) {
      Bucket& bucket = buckets_[bucket_of_[at]];
      bucket.mines |= rows_[open_[at]].mines;
      bucket.tally += open_[at] + kOne;
    }
    size_t kept = 0, pairs = pair_count_;
    for (size_t at = 0; at < count; ++at) {
      const auto [mines, tally] = buckets_[bucket_of_[at]];
      const uint64_t row = open_[at], safe = safe_[at] | ~mines, other = tally - 2 * kOne - row;
      const bool is_crowd = tally >= 3 * kOne, has_learnt = safe != safe_[at];
      if (is_crowd & !has_learnt) [[unlikely]]
        left_[left_count_++] = {{rows_[row].mines}};
      // Only in a bucket of two is `other` a row. Otherwise it is about kOne or more, or wraps.
      pairs_[pairs] = static_cast<uint32_t>(row << 16 | other);
      pairs += other < row;
      safe_[kept] = safe;
      open_[kept] = static_cast<uint32_t>(row);
      kept += is_crowd & has_learnt;
    }
    pair_count_ = pairs;
    for (size_t at = 0; at < count; ++at) buckets_[bucket_of_[at]] = {};
    return kept;
  }

  // Two layouts that had a bucket to themselves are both won, unless they are twins.
  Count count_twins() {
    Count twins = 0;
    for (const uint32_t pair : std::span(pairs_).first(pair_count_)) {
      const Row &one = rows_[pair >> 16], &other = rows_[pair & 0xffff];
      const uint64_t changed = (one.ones ^ other.ones) | (one.twos ^ other.twos);
      const bool look_alike = (changed & ~one.mines & ~other.mines) == 0;
      // Two digits miss a change of four, which takes four mines moved.
      if (std::popcount(one.mines & ~other.mines) < 4) [[likely]] {
        twins += look_alike;
      } else if (look_alike) {
        left_[left_count_++] = {{one.mines}};
        left_[left_count_++] = {{other.mines}};
      }
    }
    return twins;
  }

  void load(const Node<1>& node) {
    const Frame<1>& frame = *node.frame;
    // Being neighbours is mutual, so these are the cells that see a mine.
    for (int cell = 0; cell < frame.cells; ++cell)
      around_[cell] = frame.sites[cell].around.words[0];
    const uint64_t undecided = node.undecided.words[0], mined = node.mined.words[0];
    const int most_mines = node.any_layout().count();
    // Each row takes as many steps, so that the processor can foresee them.
    const auto row_of = [&](uint64_t mines) {
      Row row{mines | mined};
      mines &= undecided;
      for (int step = 0; step < most_mines; ++step, mines &= mines - 1)
        row = with_mine(row, 0, around_[std::countr_zero(mines)]);
      return row;
    };

    Row* next = rows_.data();
    if (node.is_listed()) {
      for (size_t block = 0; block < frame.layouts.blocks; ++block)
        for (const int layout : Cells{{node.layouts.mask[block]}})
          *next++ = row_of(frame.rows[64 * block + layout]);
    } else {
      for (const Cells& filling : node.frontier.fillings)
        next = add_choices(row_of(filling.words[0]), node.frontier.interior.words[0],
                           node.frontier.mines_inside(filling), next);
    }
    std::iota(open_.data(), open_.data() + node.layouts.count, 0);
    std::fill_n(safe_.data(), node.layouts.count, ~(undecided | mined));
  }

  static Row with_mine(const Row& row, uint64_t mine, uint64_t around) {
    return {row.mines | mine, row.ones ^ around, row.twos ^ (row.ones & around)};
  }

  // Writes the row with each choice of `count` more mines among `cells`, and returns their end.
  Row* add_choices(const Row row, uint64_t cells, int count, Row* next) const {
    const auto with_first = [&] {
      return with_mine(row, cells & -cells, around_[std::countr_zero(cells)]);
    };
    if (count == 0)
      *next++ = row;
    else if (count == 1)
      for (; cells != 0; cells &= cells - 1) *next++ = with_first();
    else
      for (; std::popcount(cells) >= count; cells &= cells - 1)
        next = add_choices(with_first(), cells & (cells - 1), count - 1, next);
    return next;
  }

  std::array<uint64_t, 65> around_{};  // the last stands for no cell
  std::array<Row, kMostLayouts> rows_;

  // The rows that are still open, the safe cells of their views, and the buckets that they fall in.
  std::array<uint32_t, kMostLayouts> open_;
  std::array<uint64_t, kMostLayouts> safe_;
  std::array<uint32_t, kMostLayouts> bucket_of_;

  std::array<Bucket, 4 * (kMostLayouts + 1)> buckets_{};
  std::array<uint32_t, kMostLayouts / 2 + 1> pairs_;
  std::array<Cells, kMostLayouts> left_;
  size_t pair_count_ = 0, left_count_ = 0;
};

}  // namespace
}  // namespace demine::search
