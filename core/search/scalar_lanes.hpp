// Vector operations in plain words, and the definition of what the vector kernels compute.
#pragma once

#include "search/kernels.hpp"

namespace demine::search {
namespace {

// Eight 64-bit numbers. A uint8_t names a set of them, with lane 0 as its lowest bit.
struct Lanes {
  static constexpr bool kAreVectors = false;

  std::array<uint64_t, 8> all;

  template <class Value>
  static Lanes from(const Value& value_of) {
    Lanes lanes;
    for (int lane = 0; lane < 8; ++lane) lanes.all[lane] = value_of(lane);
    return lanes;
  }

  // Addresses are multiples of 64.
  static Lanes load(const uint64_t* words) {
    return from([&](int i) { return words[i]; });
  }
  static Lanes each(uint64_t value) {
    return from([&](int) { return value; });
  }
  // Byte b of lane i is bit 8 * b + i of the word.
  static Lanes spread(uint64_t word) {
    return from([&](int i) { return word >> i & 0x0101010101010101; });
  }
  void store(uint64_t* to) const { std::copy(all.begin(), all.end(), to); }

  Lanes operator+(Lanes other) const {
    return from([&](int i) { return all[i] + other.all[i]; });
  }
  Lanes operator-(Lanes other) const {
    return from([&](int i) { return all[i] - other.all[i]; });
  }
  Lanes operator&(Lanes other) const {
    return from([&](int i) { return all[i] & other.all[i]; });
  }
  Lanes operator|(Lanes other) const {
    return from([&](int i) { return all[i] | other.all[i]; });
  }
  Lanes operator^(Lanes other) const {
    return from([&](int i) { return all[i] ^ other.all[i]; });
  }
  Lanes shifted(int bits) const {
    return from([&](int i) { return all[i] << bits; });
  }
  Lanes shifted_down(int bits) const {
    return from([&](int i) { return all[i] >> bits; });
  }

  Lanes popcounts() const {
    return from([&](int i) { return std::popcount(all[i]); });
  }

  uint8_t equals(Lanes other) const {
    uint8_t lanes = 0;
    for (int lane = 0; lane < 8; ++lane) lanes |= (all[lane] == other.all[lane]) << lane;
    return lanes;
  }

  // Zero in the other lanes.
  Lanes only(uint8_t lanes) const {
    return from([&](int i) { return all[i] & -uint64_t{(lanes >> i & 1u)}; });
  }

  // In these lanes, the lesser of the two. Like least(), it compares signed numbers.
  Lanes lowered(uint8_t lanes, Lanes other) const {
    return from([&](int i) { return lanes >> i & 1 ? lesser(all[i], other.all[i]) : all[i]; });
  }

  uint64_t least() const {
    uint64_t least = all[0];
    for (const uint64_t value : all) least = lesser(least, value);
    return least;
  }

  uint64_t union_of_all() const {
    uint64_t bits = 0;
    for (const uint64_t value : all) bits |= value;
    return bits;
  }

  static uint64_t lesser(uint64_t one, uint64_t other) {
    return static_cast<int64_t>(one) < static_cast<int64_t>(other) ? one : other;
  }
};

using BitGatherer = PortableGatherer;
inline bool is_pext_slow() { return true; }

}  // namespace
}  // namespace demine::search
