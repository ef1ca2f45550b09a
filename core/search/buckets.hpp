// The transposition table's storage: buckets of one cache line, which double in place.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "search/losses.hpp"
#include "system/compiler.hpp"

namespace demine::search {

struct Key {
  uint64_t check;
  uint32_t place;
};

// Greedy play at a lower level than this leaves out states (solver/traffic.hpp).
inline constexpr uint8_t kWholeGame = 255;

// Only `losses` is proof. The others say which work it would be of no use to repeat.
struct Record {
  Losses losses;
  uint8_t played = 0;   // the level of greedy play
  uint8_t skimmed = 0;  // how many times the layouts were halved to reach the finest grain
};

struct Entry {
  Key key;
  Record record;
  int worth;  // the bit length of its number of layouts, which stands for the work saved
};

// The first word is stored XORed with the others, so an entry that two threads wrote at once
// matches neither's key, unless it is a true record of one state.
template <size_t kWords>
struct SharedWords {
  using Words = std::array<uint64_t, kWords>;

  Words read() const {
    Words plain;
    for (size_t at = 0; at < kWords; ++at) plain[at] = words[at].load(std::memory_order_relaxed);
    return veiled(plain);
  }
  void write(Words plain) {
    plain = veiled(plain);
    for (size_t at = 0; at < kWords; ++at) words[at].store(plain[at], std::memory_order_relaxed);
  }

  // Equal changes to two words must not cancel.
  static Words veiled(Words all) {
    all[0] ^= all[1];
    if constexpr (kWords == 4)
      all[0] ^= (all[2] * 0xbf58476d1ce4e5b9) ^ std::rotl(all[3] * 0x94d049bb133111eb, 32);
    return all;
  }

  std::atomic<uint64_t> words[kWords];
};

// Three states in four have so few layouts that their record fits beside the key:
//     check:64 | place:32 least:10 most:10 played:6 skimmed:3 worth:3
struct SmallSlot : SharedWords<2> {
  static constexpr int kBits = 10;

  static int worth(const Words& words) { return words[1] == 0 ? 0 : int(words[1] >> 61) + 3; }
  static Record record(const Words& words) {
    const uint64_t bits = words[1] >> 32;
    const auto played = static_cast<uint8_t>(bits >> 20 & 63);
    return {{bits & 1023, bits >> 10 & 1023},
            static_cast<uint8_t>(played == 0 ? 0 : played + 192),
            static_cast<uint8_t>(bits >> 26 & 7)};
  }
  static Words pack(const Entry& entry) {
    const auto [losses, played, skimmed] = entry.record;
    const uint64_t bits =
        std::min<Count>(losses.least, 1023) | std::min<Count>(losses.most, 1023) << 10 |
        uint64_t(std::max(played - 192, 0)) << 20 | std::min<uint64_t>(skimmed, 7) << 26 |
        uint64_t(std::max(entry.worth - 3, 0)) << 29;
    return {entry.key.check, entry.key.place | bits << 32};
  }
};

//     check:64 | place:32 skimmed:32 | least:56 played:8 | most:56 worth:8
struct LargeSlot : SharedWords<4> {
  static int worth(const Words& words) { return static_cast<int>(words[3] >> kCountBits); }
  static Record record(const Words& words) {
    return {{words[2] & kMaxLayouts, words[3] & kMaxLayouts},
            static_cast<uint8_t>(words[2] >> kCountBits),
            static_cast<uint8_t>(words[1] >> 32)};
  }
  static Words pack(const Entry& entry) {
    const auto [losses, played, skimmed] = entry.record;
    return {entry.key.check, entry.key.place | uint64_t{skimmed} << 32,
            losses.least | uint64_t{played} << kCountBits,
            losses.most | uint64_t(entry.worth) << kCountBits};
  }
};

template <class Slot>
class Buckets {
 public:
  static constexpr size_t kBytes = 64;
  static constexpr size_t kWays = kBytes / sizeof(Slot);

  explicit Buckets(size_t most_bytes);
  Buckets(const Buckets&) = delete;
  ~Buckets();

  size_t most_bytes() const { return base_ * most_copies_ * kBytes; }
  size_t bytes() const { return size() * kBytes; }
  size_t size() const { return base_ * (mask_.load() + 1); }

  void prefetch(Key key) const { demine::prefetch(&bucket_of(key)); }

  Record find(Key key) const {
    for (const Slot& slot : bucket_of(key).slots)
      if (const Words words = slot.read(); is(words, key)) return Slot::record(words);
    return {};
  }

  // Returns whether the state is new.
  bool store(Entry entry) {
    auto& slots = bucket_of(entry.key).slots;
    size_t cheapest = SIZE_MAX;
    for (size_t way = 0; way < kWays; ++way) {
      const Words words = slots[way].read();
      cheapest = std::min(cheapest, Slot::worth(words) * kWays + way);
      if (!is(words, entry.key)) continue;
      const Record old = Slot::record(words);
      entry.record.losses.narrow(old.losses);
      entry.record.played = std::max(entry.record.played, old.played);
      entry.record.skimmed = std::max(entry.record.skimmed, old.skimmed);
      slots[way].write(Slot::pack(entry));
      return false;
    }
    slots[cheapest % kWays].write(Slot::pack(entry));
    return true;
  }

  // Calls visit(entry) for those in the first `buckets`. States are placed at random, so these are
  // a fair sample.
  template <class Visit>
  void for_each(size_t buckets, const Visit& visit) const {
    for (size_t index = 0; index < buckets; ++index)
      for (const Slot& slot : buckets_[index].slots)
        if (const Words words = slot.read(); Slot::worth(words) > 0)
          visit(Entry{key_of(words), Slot::record(words), Slot::worth(words)});
  }

  // Only one thread may call these at a time. The second returns false at the limit.
  void grow_if_full();
  bool grow();

 private:
  using Words = typename Slot::Words;

  struct alignas(kBytes) Bucket {
    Slot slots[kWays];
  };

  static Key key_of(const Words& words) { return {words[0], static_cast<uint32_t>(words[1])}; }
  static bool is(const Words& words, Key key) {
    return words[0] == key.check && key_of(words).place == key.place;
  }

  // The size is any base times a power of two, so that it can double and still use all its memory.
  Bucket& bucket_of(Key key) const {
    const size_t copy = key.check & mask_.load(std::memory_order_relaxed);
    return buckets_[copy * base_ + (uint64_t{key.place} * base_ >> 32)];
  }

  void* memory_ = nullptr;
  Bucket* buckets_ = nullptr;
  size_t base_;
  size_t most_copies_ = 1;
  std::atomic<size_t> mask_ = 0;
};

}  // namespace demine::search
