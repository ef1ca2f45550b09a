// Random numbers that are the same on every platform, which <random>'s distributions are not.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace demine {

// The SplitMix64 finaliser: a bijection in which every input bit affects every output bit.
constexpr uint64_t scramble(uint64_t value) {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

// xoshiro256**. Users keep seeds, so what a (seed, stream) yields must never change.
class Random {
 public:
  explicit Random(uint64_t seed, uint64_t stream = 0) {
    constexpr uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;
    uint64_t counter = scramble(scramble(seed + kGoldenRatio) + stream);
    for (uint64_t& word : state_) word = scramble(counter += kGoldenRatio);
  }

  uint64_t next() {
    const uint64_t result = std::rotl(state_[1] * 5, 7) * 9;
    const uint64_t shifted = state_[1] << 17;
    state_[2] ^= state_[0];
    state_[3] ^= state_[1];
    state_[1] ^= state_[2];
    state_[0] ^= state_[3];
    state_[2] ^= shifted;
    state_[3] = std::rotl(state_[3], 45);
    return result;
  }

  // Exactly uniform in [0, bound): a multiplication, redrawn where it would favour some values.
  uint32_t below(uint32_t bound) {
    for (;;) {
      const uint64_t product = (next() >> 32) * bound;
      const auto fraction = static_cast<uint32_t>(product);
      if (fraction >= bound || fraction >= -bound % bound)
        return static_cast<uint32_t>(product >> 32);
    }
  }

 private:
  std::array<uint64_t, 4> state_;
};

}  // namespace demine
