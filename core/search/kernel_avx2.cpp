// Eight lanes in two registers.
#include "search/kernels.hpp"

#if defined(DEMINE_X86_64)
DEMINE_BEGIN_TARGET("avx2,bmi,bmi2,popcnt")

namespace demine::search {
namespace {

// scalar_lanes.hpp says what each operation means.
struct Lanes {
  static constexpr bool kAreVectors = true;

  __m256i low, high;

  static Lanes load(const uint64_t* from) {
    const auto* halves = reinterpret_cast<const __m256i*>(from);
    return {_mm256_load_si256(halves), _mm256_load_si256(halves + 1)};
  }
  static Lanes each(uint64_t value) {
    const __m256i half = _mm256_set1_epi64x(static_cast<int64_t>(value));
    return {half, half};
  }
  static Lanes spread(uint64_t word) {
    const __m256i all = each(word).low;
    return Lanes{_mm256_srlv_epi64(all, _mm256_setr_epi64x(0, 1, 2, 3)),
                 _mm256_srlv_epi64(all, _mm256_setr_epi64x(4, 5, 6, 7))} &
           each(0x0101010101010101);
  }
  void store(uint64_t* to) const {
    _mm256_store_si256(reinterpret_cast<__m256i*>(to), low);
    _mm256_store_si256(reinterpret_cast<__m256i*>(to) + 1, high);
  }

  Lanes operator+(Lanes other) const {
    return {_mm256_add_epi64(low, other.low), _mm256_add_epi64(high, other.high)};
  }
  Lanes operator-(Lanes other) const {
    return {_mm256_sub_epi64(low, other.low), _mm256_sub_epi64(high, other.high)};
  }
  Lanes operator&(Lanes other) const { return {both(low, other.low), both(high, other.high)}; }
  Lanes operator|(Lanes other) const {
    return {_mm256_or_si256(low, other.low), _mm256_or_si256(high, other.high)};
  }
  Lanes operator^(Lanes other) const {
    return {_mm256_xor_si256(low, other.low), _mm256_xor_si256(high, other.high)};
  }
  Lanes shifted(int bits) const {
    return {_mm256_slli_epi64(low, bits), _mm256_slli_epi64(high, bits)};
  }
  Lanes shifted_down(int bits) const {
    return {_mm256_srli_epi64(low, bits), _mm256_srli_epi64(high, bits)};
  }

  Lanes popcounts() const { return {popcounts(low), popcounts(high)}; }
  uint8_t equals(Lanes other) const {
    return _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(low, other.low))) |
           _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(high, other.high))) << 4;
  }
  Lanes only(uint8_t lanes) const { return *this & ones_in(lanes); }
  Lanes lowered(uint8_t lanes, Lanes other) const {
    const Lanes greater{_mm256_cmpgt_epi64(low, other.low), _mm256_cmpgt_epi64(high, other.high)};
    const Lanes chosen = greater.only(lanes);
    return {_mm256_blendv_epi8(low, other.low, chosen.low),
            _mm256_blendv_epi8(high, other.high, chosen.high)};
  }
  uint64_t least() const {
    __m256i four = lesser(low, high);
    four = lesser(four, _mm256_permute4x64_epi64(four, 0b01001110));
    four = lesser(four, _mm256_shuffle_epi32(four, 0b01001110));
    return static_cast<uint64_t>(_mm_cvtsi128_si64(_mm256_castsi256_si128(four)));
  }
  uint64_t union_of_all() const {
    const __m256i four = _mm256_or_si256(low, high);
    const __m128i two =
        _mm_or_si128(_mm256_castsi256_si128(four), _mm256_extracti128_si256(four, 1));
    return static_cast<uint64_t>(_mm_cvtsi128_si64(two) | _mm_extract_epi64(two, 1));
  }

 private:
  static __m256i both(__m256i one, __m256i other) { return _mm256_and_si256(one, other); }

  static __m256i lesser(__m256i one, __m256i other) {
    return _mm256_blendv_epi8(one, other, _mm256_cmpgt_epi64(one, other));
  }

  static Lanes ones_in(uint8_t lanes) {
    alignas(32) static constexpr auto kHalves = [] {
      std::array<uint64_t, 64> halves{};
      for (int at = 0; at < 64; ++at) halves[at] = -static_cast<uint64_t>(at / 4 >> at % 4 & 1);
      return halves;
    }();
    const auto* const halves = reinterpret_cast<const __m256i*>(kHalves.data());
    return {_mm256_load_si256(halves + (lanes & 15)), _mm256_load_si256(halves + (lanes >> 4))};
  }

  // Looks up each half of each byte, and sums the bytes of each lane.
  static __m256i popcounts(__m256i words) {
    const __m256i counts =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const __m256i nibble = _mm256_set1_epi8(0xf);
    const __m256i bytes =
        _mm256_add_epi8(_mm256_shuffle_epi8(counts, both(words, nibble)),
                        _mm256_shuffle_epi8(counts, both(_mm256_srli_epi16(words, 4), nibble)));
    return _mm256_sad_epu8(bytes, _mm256_setzero_si256());
  }
};

struct BitGatherer {
  uint64_t mask;
  uint64_t operator()(uint64_t word) const {
#if defined(DEMINE_GNU_EXTENSIONS)
    // Otherwise the compiler takes PEXT for cheap, and runs it before it asks whether it is slow.
    asm volatile("" : "+r"(word));
#endif
    return _pext_u64(word, mask);
  }
};

bool is_pext_slow() { return kProcessor.has_slow_pext; }

}  // namespace
}  // namespace demine::search

#include "search/solver/root.hpp"

DEMINE_END_TARGET

demine::search::Outcome demine::search::solve_avx2(const Task& task) {
  return run<kMostVectorCells>(task);
}
#endif
