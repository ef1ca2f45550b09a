#include "search/table.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <new>

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace demine::search {
namespace {

constexpr size_t kFirstBuckets = 1 << 10;
constexpr size_t kHugePage = 2 << 20;

}  // namespace

Table::Table(size_t most_bytes)
    : most_buckets_(std::bit_floor(std::max<size_t>(most_bytes / sizeof(Bucket), 1))) {
  // calloc only reserves a block this large: the system gives out its pages as they are touched.
  while ((memory_ = std::calloc(most_buckets_ + 1, sizeof(Bucket))) == nullptr) {
    if (most_buckets_ == 1) throw std::bad_alloc();
    most_buckets_ /= 2;
  }
  const auto align = [](uintptr_t address, size_t to) { return (address + to - 1) & ~(to - 1); };
  const uintptr_t start = align(reinterpret_cast<uintptr_t>(memory_), sizeof(Bucket));
  buckets_ = reinterpret_cast<Bucket*>(start);
  mask_ = std::min(kFirstBuckets, most_buckets_) - 1;
#if defined(MADV_HUGEPAGE)
  // Every look-up is at a random place, so with small pages most would also miss the TLB.
  const uintptr_t huge = align(start + kHugePage / 4, kHugePage);
  const uintptr_t end = (start + this->most_bytes()) & ~(kHugePage - 1);
  if (huge < end) madvise(reinterpret_cast<void*>(huge), end - huge, MADV_HUGEPAGE);
#endif
}

Table::~Table() { std::free(memory_); }

void Table::note_added(size_t states) {
  const size_t buckets = mask_.load() + 1;
  if ((states_ += states) <= buckets || buckets == most_buckets_) return;
  const std::unique_lock lock(growing_, std::try_to_lock);
  if (lock && buckets == mask_.load() + 1) double_from(buckets);
}

// Doubles in place: the states whose next key bit is set move to the new upper half. What another
// thread stores in the meantime may be left where it is never found, which is only a miss.
void Table::double_from(size_t buckets) {
  for (size_t index = 0; index < buckets; ++index) {
    for (int way = 0; way < 2; ++way) {
      Slot& slot = buckets_[index].slots[way];
      const Entry entry = slot.read();
      if ((entry.key.place & buckets) != 0) buckets_[index + buckets].slots[way].write(entry);
    }
  }
  mask_ = 2 * buckets - 1;
  for (size_t index = 0; index < buckets; ++index)
    for (Slot& slot : buckets_[index].slots)
      if ((slot.read().key.place & buckets) != 0) slot.write({});
}

}  // namespace demine::search
