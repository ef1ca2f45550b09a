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

#include "search/solver/row_writer.hpp"

namespace demine::search {
namespace {

class alignas(64) Sieve {
 public:
  static constexpr size_t kMostRows = 255;

  // The state loses `lost`, and what the layouts that are `left` lose as a state of their own, so
  // many `times`.
  struct Sifted {
    Count lost;
    std::span<Bits<1>> left;
    Count times;
  };

  static bool can_take(const Node<1>& node) {
    return node.frame->is_plain && (!node.is_listed() || node.frame->rows);
  }

  // Nothing, if that would take more than `most_rows`. The node need not have been surveyed.
  DEMINE_NOINLINE std::optional<Sifted> sift(Worker& worker, const Node<1>& node,
                                             size_t most_rows) {
    const auto written = RowWriter(node, std::span(rows_).first(most_rows)).write();
    if (!written) return std::nullopt;
    const auto [rows, times] = *written;
    ++worker.tally[kSifted];
    worker.tally[kFlooded] += rows.size() * times < node.layouts.count;
    worker.tally[kIslandLeftOut] += times > 1;
    pair_count_ = left_count_ = 0;
    size_t work = rows.size() + 2 * node.frontier.fillings.size();
    const uint32_t* open = kEveryRow.data();
    for (size_t count = rows.size(); count > 0; open = open_.data()) {
      work += count;
      count = sift_once({open, count});
    }
    worker.spend(4 + work / 8);
    const Count lost = count_twins();
    return Sifted{lost, std::span(left_).first(left_count_), times};
  }

 private:
  // `tally` adds up the layouts' rows, each plus kOne.
  struct Bucket {
    uint64_t mines, tally;
  };
  static constexpr uint64_t kOne = 1 << 20;

  static constexpr auto kEveryRow = [] {
    std::array<uint32_t, kMostRows> rows{};
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
  }();

  // Returns how many rows are still open.
  size_t sift_once(std::span<const uint32_t> open) {
    const size_t count = open.size();
    const int shift = 62 - std::bit_width(count);
    for (size_t at = 0; at < count; ++at) {
      const auto [mines, ones, twos, safe] = rows_[open[at]];
      const uint64_t hash =
          (ones & safe) * 0x9e3779b97f4a7c15 + (twos | ~safe) * 0xbf58476d1ce4e5b9;
      bucket_of_[at] = &buckets_[hash >> shift];
    }
    for (size_t at = 0; at < count; ++at) {
      Bucket& bucket = *bucket_of_[at];
      bucket.mines |= rows_[open[at]].mines;
      bucket.tally += open[at] + kOne;
    }
    size_t kept = 0, pairs = pair_count_;
    for (size_t at = 0; at < count; ++at) {
      const auto [mines, tally] = *bucket_of_[at];
      const uint64_t row = open[at], other = tally - 2 * kOne - row;
      const uint64_t learnt = ~(mines | rows_[row].safe), is_crowd = tally >= 3 * kOne;
      // As two tests, the first would be a branch that cannot be foreseen.
      if ((learnt | (is_crowd - 1)) == 0) [[unlikely]]
        left_[left_count_++] = {{rows_[row].mines}};
      // Only in a bucket of two is `other` a row. Otherwise it is about kOne or more, or wraps.
      pairs_[pairs] = static_cast<uint32_t>(row << 16 | other);
      pairs += other < row;
      rows_[row].safe |= learnt;
      open_[kept] = static_cast<uint32_t>(row);
      kept += (learnt & -is_crowd) != 0;
    }
    pair_count_ = pairs;
    for (size_t at = 0; at < count; ++at) *bucket_of_[at] = {};
    return kept;
  }

  // Two layouts that had a bucket to themselves are both won, unless they are twins.
  Count count_twins() {
    Count twins = 0;
    for (const uint32_t pair : std::span(pairs_).first(pair_count_)) {
      const Row &one = rows_[pair >> 16], &other = rows_[pair & 0xffff];
      const bool look_alike = (one.differences(other) & ~one.mines & ~other.mines) == 0;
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

  std::array<Bucket, 4 * (kMostRows + 1)> buckets_{};
  std::array<Row, kMostRows> rows_;

  // The rows that are still open, and the buckets that they fall in.
  std::array<uint32_t, kMostRows> open_;
  std::array<Bucket*, kMostRows> bucket_of_;

  std::array<uint32_t, kMostRows / 2 + 1> pairs_;
  std::array<Bits<1>, kMostRows> left_;
  size_t pair_count_ = 0, left_count_ = 0;
};

}  // namespace
}  // namespace demine::search
