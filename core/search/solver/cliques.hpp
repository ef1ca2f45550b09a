// Groups layouts that are all twins of each other. At most one of a group is won, so each pair that
// joins two groups is a loss, and stays one for as long as no dig kills either of its layouts.
#pragma once

#include "search/solver/node.hpp"

namespace demine::search {
namespace {

template <int Words>
class Cliques {
 public:
  using Mask = Bits<Words>;

  static constexpr size_t kBytesPerPair = 3 * (sizeof(Mask) + sizeof(uint32_t));

  // There is room for this many calls of join(), which must be fewer than 2^30.
  Cliques(Arena& arena, const Frame<Words>& frame, Count pairs)
      : frame_(frame),
        size_(3 * pairs + 1),
        layouts_(arena.allocate<Mask>(size_)),
        next_(arena.allocate<uint32_t>(size_)) {
    std::fill_n(layouts_, size_, Mask{});
  }

  void prefetch(const Mask& layout) const {
    demine::prefetch(&layouts_[home(layout)]);
    demine::prefetch(&next_[home(layout)]);
  }

  // Joins the groups of two twins, unless that would put strangers together or too many.
  bool join(Worker& worker, const Mask& layout, const Mask& twin) {
    const uint32_t first = slot_of(layout), second = slot_of(twin);
    std::array<uint32_t, tuning::kLargestClique> slots;
    size_t count = 0;
    const auto add_group = [&](uint32_t start, uint32_t outsider) {
      uint32_t slot = start;
      do {
        if (slot == outsider || count == slots.size()) return false;
        slots[count++] = slot;
      } while ((slot = next_[slot]) != start);
      return true;
    };
    const bool are_apart = add_group(first, second);
    const size_t middle = count;
    const bool have_room = are_apart && add_group(second, first);
    worker.spend(count / 4);
    if (!have_room) return false;
    worker.spend(middle * (count - middle) / 2);
    for (size_t one = 0; one < middle; ++one)
      for (size_t other = middle + (one == 0); other < count; ++other)
        if (!are_twins(layouts_[slots[one]], layouts_[slots[other]])) return false;
    std::swap(next_[first], next_[second]);
    return true;
  }

 private:
  uint32_t home(const Mask& layout) const {
    uint64_t hash = 0;
    for (const uint64_t word : layout.words) hash = scramble(hash + word);
    return static_cast<uint32_t>((hash >> 32) * size_ >> 32);
  }

  // A layout that has a twin has a mine, so an empty mask marks a free slot.
  uint32_t slot_of(const Mask& layout) {
    uint32_t slot = home(layout);
    for (; layouts_[slot].any(); slot = slot + 1 < size_ ? slot + 1 : 0)
      if (layouts_[slot] == layout) return slot;
    layouts_[slot] = layout;
    return next_[slot] = slot;
  }

  // The numbers that are not cells of the frame are the same in all its layouts.
  bool are_twins(const Mask& one, const Mask& other) const {
    Mask near;
    for (const int cell : one ^ other) near |= frame_.sites[cell].around;
    for (const int cell : near - one - other) {
      const Mask& around = frame_.sites[cell].around;
      if (frame_.is_plain ? (around & one).count() != (around & other).count()
                          : frame_.weigh(around & one) != frame_.weigh(around & other))
        return false;
    }
    return true;
  }

  const Frame<Words>& frame_;
  size_t size_;
  Mask* layouts_;
  uint32_t* next_;  // each group is a ring
};

}  // namespace
}  // namespace demine::search
