#include "board/random.hpp"
#include "system/compiler.hpp"
#include "system/processor.hpp"
#include "system/thread.hpp"
#include "tests/check.hpp"

using namespace demine;

TwoWords product_by_shifts(uint64_t one, uint64_t other) {
  TwoWords sum{};
  for (int bit = 63; bit >= 0; --bit) {
    sum = {sum.low << 1, sum.high << 1 | sum.low >> 63};
    if (other >> bit & 1) sum.high += (sum.low += one) < one;
  }
  return sum;
}

void test_products() {
  Random random(1);
  const auto word = [&] { return ~(random.next() >> random.below(64) >> 1) >> random.below(2); };
  for (int trial = 0; trial < 10'000; ++trial) {
    const uint64_t one = word(), other = word();
    CHECK(product_by_halves(one, other) == product_by_shifts(one, other));
    CHECK(full_product(one, other) == product_by_shifts(one, other));
  }
}

DEMINE_NOINLINE int depth_of(int frames) {
  volatile char frame[1 << 12] = {1};
  return frames == 0 ? 0 : depth_of(frames - 1) + frame[0];
}

// It needs 16 MiB, which is more than any system gives a thread unasked.
void test_a_thread_has_its_stack_and_is_joined() {
  int depth = 0;
  CHECK(Thread::start(64 << 20, [&] { depth = depth_of(1 << 12); }) != nullptr);
  CHECK(depth == 1 << 12);
}

void test_the_processor() {
#if defined(DEMINE_X86_64) && defined(__linux__)
  CHECK(kProcessor.has_avx2 == (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")));
  CHECK(kProcessor.has_avx512 ==
        (__builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vpopcntdq")));
#endif
}

int main() {
  test_products();
  test_a_thread_has_its_stack_and_is_joined();
  test_the_processor();
}
