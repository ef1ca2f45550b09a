// A thread's working memory: a stack, since a node's data lives exactly as long as its search.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

namespace demine::search {

// The bytes that the arenas of one search may still take.
using Allowance = std::atomic<std::ptrdiff_t>;

class Arena {
 public:
  static constexpr size_t kAlignment = 64;

  explicit Arena(Allowance& allowance) : allowance_(allowance) {}
  Arena(const Arena&) = delete;
  ~Arena() { drop_chunks_from(0); }

  // Uninitialised room for `count` items. Throws LimitReached when the allowance is used up.
  template <class Item>
  Item* allocate(uint64_t count) {
    static_assert(std::is_trivially_destructible_v<Item>);
    const uint64_t bytes = (count * sizeof(Item) + kAlignment - 1) / kAlignment * kAlignment;
    if (bytes > static_cast<size_t>(top_.end - top_.next)) open_chunk(bytes);
    std::byte* const room = top_.next;
    top_.next += bytes;
    return reinterpret_cast<Item*>(room);
  }

 private:
  struct Top {
    std::byte* next = nullptr;
    std::byte* end = nullptr;
    size_t chunks_in_use = 0;
  };

 public:
  // Frees, when it ends, all that was allocated since it began.
  class Scope {
   public:
    explicit Scope(Arena& arena) : arena_(arena), top_(arena.top_) {}
    Scope(const Scope&) = delete;
    ~Scope() { arena_.top_ = top_; }

   private:
    Arena& arena_;
    Top top_;
  };

 private:
  struct Chunk {
    std::byte* start;
    size_t bytes;
  };

  void open_chunk(uint64_t wanted);
  void drop_chunks_from(size_t first);

  Allowance& allowance_;
  Top top_;
  std::vector<Chunk> chunks_;
};

}  // namespace demine::search
