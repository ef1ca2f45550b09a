#include "search/arena.hpp"

#include <algorithm>
#include <new>

#include "board/budget.hpp"

namespace demine::search {
namespace {

constexpr size_t kFirstChunk = 64 << 10;
constexpr size_t kMostDoublings = 6;

}  // namespace

void Arena::open_chunk(uint64_t wanted) {
  if (wanted > uint64_t{PTRDIFF_MAX}) throw LimitReached("the memory limit was reached");
  auto bytes = static_cast<size_t>(wanted);
  const size_t index = top_.chunks_in_use;
  if (index < chunks_.size() && chunks_[index].bytes < bytes) drop_chunks_from(index);
  if (index == chunks_.size()) {
    bytes = std::max(bytes, kFirstChunk << std::min(index, kMostDoublings));
    chunks_.reserve(index + 1);
    const auto size = static_cast<std::ptrdiff_t>(bytes);
    const bool allowed = allowance_.fetch_sub(size) >= size;
    void* const start =
        allowed ? operator new(bytes, std::align_val_t{kAlignment}, std::nothrow) : nullptr;
    if (start == nullptr) {
      allowance_ += size;
      throw LimitReached("the memory limit was reached");
    }
    chunks_.push_back({static_cast<std::byte*>(start), bytes});
  }
  top_ = {chunks_[index].start, chunks_[index].start + chunks_[index].bytes, index + 1};
}

void Arena::drop_chunks_from(size_t first) {
  for (; chunks_.size() > first; chunks_.pop_back()) {
    operator delete(chunks_.back().start, std::align_val_t{kAlignment});
    allowance_ += static_cast<std::ptrdiff_t>(chunks_.back().bytes);
  }
}

}  // namespace demine::search
