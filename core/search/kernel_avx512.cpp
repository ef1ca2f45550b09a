// Eight lanes in one register, with a population count of their own.
#include "search/kernels.hpp"

#if defined(DEMINE_X86_64)
DEMINE_BEGIN_TARGET("avx2,bmi,bmi2,popcnt,avx512f,avx512dq,avx512vpopcntdq")

namespace demine::search {
namespace {

// scalar_lanes.hpp says what each operation means.
struct Lanes {
  static constexpr bool kAreVectors = true;

  __m512i all;

  static Lanes load(const uint64_t* from) { return {_mm512_load_si512(from)}; }
  static Lanes each(uint64_t value) { return {_mm512_set1_epi64(static_cast<int64_t>(value))}; }
  static Lanes spread(uint64_t word) {
    const __m512i shifts = _mm512_set_epi64(7, 6, 5, 4, 3, 2, 1, 0);
    return Lanes{_mm512_maskz_srlv_epi64(0xff, each(word).all, shifts)} & each(0x0101010101010101);
  }
  void store(uint64_t* to) const { _mm512_store_si512(to, all); }

  Lanes operator+(Lanes other) const { return {_mm512_add_epi64(all, other.all)}; }
  Lanes operator-(Lanes other) const { return {_mm512_sub_epi64(all, other.all)}; }
  Lanes operator&(Lanes other) const { return {_mm512_and_si512(all, other.all)}; }
  Lanes operator|(Lanes other) const { return {_mm512_or_si512(all, other.all)}; }
  Lanes operator^(Lanes other) const { return {_mm512_xor_si512(all, other.all)}; }
  Lanes shifted(int bits) const { return {_mm512_maskz_slli_epi64(0xff, all, bits)}; }
  Lanes shifted_down(int bits) const { return {_mm512_maskz_srli_epi64(0xff, all, bits)}; }

  Lanes popcounts() const { return {_mm512_popcnt_epi64(all)}; }
  uint8_t equals(Lanes other) const { return _mm512_cmpeq_epu64_mask(all, other.all); }
  Lanes only(uint8_t lanes) const { return {_mm512_maskz_mov_epi64(lanes, all)}; }
  Lanes lowered(uint8_t lanes, Lanes other) const {
    return {_mm512_mask_min_epi64(all, lanes, all, other.all)};
  }
  uint64_t least() const {
    Lanes low = lowered(0xff, turned<4>());
    low = low.lowered(0xff, low.turned<2>());
    return low.lowered(0xff, low.turned<1>()).first();
  }
  uint64_t union_of_all() const {
    Lanes both = *this | turned<4>();
    both = both | both.turned<2>();
    return (both | both.turned<1>()).first();
  }

 private:
  // GCC warns of the undefined lanes in the forms that have no mask.
  template <int Steps>
  Lanes turned() const {
    return {_mm512_maskz_alignr_epi64(0xff, all, all, Steps)};
  }
  uint64_t first() const {
    return static_cast<uint64_t>(_mm_cvtsi128_si64(_mm512_maskz_extracti32x4_epi32(0xf, all, 0)));
  }
};

struct BitGatherer {
  uint64_t mask;
  uint64_t operator()(uint64_t word) const { return _pext_u64(word, mask); }
};

bool is_pext_slow() { return false; }

}  // namespace
}  // namespace demine::search

#include "search/solver/root.hpp"

DEMINE_END_TARGET

demine::search::Outcome demine::search::solve_avx512(const Task& task) {
  return run<kMostVectorCells>(task);
}
#endif
