// Eight lanes in four registers of 128 bits: Arm's NEON.
#include "search/kernels.hpp"

#if defined(DEMINE_SIMD128)
#include <arm_neon.h>

namespace demine::search {
namespace {

// A comparison of two pairs gives all ones in each lane where it holds.
using Pair = uint64_t __attribute__((vector_size(16), may_alias));
using SignedPair = int64_t __attribute__((vector_size(16)));

Pair pair_popcounts(Pair words) {
  return Pair(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8(uint8x16_t(words))))));
}

uint8_t lanes_of_ones(Pair a, Pair b, Pair c, Pair d) {
  const auto low = uint16x8_t(vuzp1q_u32(uint32x4_t(a), uint32x4_t(b)));
  const auto high = uint16x8_t(vuzp1q_u32(uint32x4_t(c), uint32x4_t(d)));
  return vaddvq_u16(vuzp1q_u16(low, high) & uint16x8_t{1, 2, 4, 8, 16, 32, 64, 128});
}

// scalar_lanes.hpp says what each operation means.
struct Lanes {
  static constexpr bool kAreVectors = true;

  Pair a, b, c, d;

  static Lanes load(const uint64_t* from) {
    const auto* pairs = reinterpret_cast<const Pair*>(from);
    return {pairs[0], pairs[1], pairs[2], pairs[3]};
  }
  static Lanes each(uint64_t value) {
    const Pair pair{value, value};
    return {pair, pair, pair, pair};
  }
  static Lanes spread(uint64_t word) {
    const Pair pair{word, word >> 1};
    return Lanes{pair, pair >> 2, pair >> 4, pair >> 6} & each(0x0101010101010101);
  }
  void store(uint64_t* to) const {
    auto* pairs = reinterpret_cast<Pair*>(to);
    pairs[0] = a, pairs[1] = b, pairs[2] = c, pairs[3] = d;
  }

  Lanes operator+(const Lanes& by) const { return {a + by.a, b + by.b, c + by.c, d + by.d}; }
  Lanes operator-(const Lanes& by) const { return {a - by.a, b - by.b, c - by.c, d - by.d}; }
  Lanes operator&(const Lanes& by) const { return {a & by.a, b & by.b, c & by.c, d & by.d}; }
  Lanes operator|(const Lanes& by) const { return {a | by.a, b | by.b, c | by.c, d | by.d}; }
  Lanes operator^(const Lanes& by) const { return {a ^ by.a, b ^ by.b, c ^ by.c, d ^ by.d}; }
  Lanes shifted(int bits) const { return {a << bits, b << bits, c << bits, d << bits}; }
  Lanes shifted_down(int bits) const { return {a >> bits, b >> bits, c >> bits, d >> bits}; }

  Lanes popcounts() const {
    return {pair_popcounts(a), pair_popcounts(b), pair_popcounts(c), pair_popcounts(d)};
  }
  uint8_t equals(const Lanes& other) const {
    const Lanes same = ones_where_equal(other);
    return lanes_of_ones(same.a, same.b, same.c, same.d);
  }
  Lanes only(uint8_t lanes) const { return *this & ones_in(lanes); }
  Lanes lowered(uint8_t lanes, const Lanes& other) const {
    const Lanes chosen = ones_in(lanes);
    return {lesser(a, other.a, chosen.a), lesser(b, other.b, chosen.b),
            lesser(c, other.c, chosen.c), lesser(d, other.d, chosen.d)};
  }
  uint64_t least() const {
    const auto two = SignedPair(lesser(lesser(a, b), lesser(c, d)));
    return static_cast<uint64_t>(two[0] < two[1] ? two[0] : two[1]);
  }
  uint64_t union_of_all() const {
    const Pair two = a | b | c | d;
    return two[0] | two[1];
  }

 private:
  Lanes ones_where_equal(const Lanes& to) const {
    return {Pair(a == to.a), Pair(b == to.b), Pair(c == to.c), Pair(d == to.d)};
  }

  static Lanes ones_in(uint8_t lanes) {
    const Lanes bits{{1, 2}, {4, 8}, {16, 32}, {64, 128}};
    return (each(lanes) & bits).ones_where_equal(bits);
  }

  static Pair lesser(Pair one, Pair other, Pair chosen = ~Pair{}) {
    const Pair takes_other = Pair(SignedPair(other) < SignedPair(one)) & chosen;
    return (other & takes_other) | (one & ~takes_other);
  }
};

using BitGatherer = PortableGatherer;
bool is_pext_slow() { return true; }

}  // namespace
}  // namespace demine::search

#include "search/solver/root.hpp"

demine::search::Outcome demine::search::solve_simd128(const Task& task) {
  return run<kMostVectorCells>(task);
}
#endif
