// The cap on the memory of one count.
#pragma once

#include <cstddef>

#include "board/budget.hpp"

namespace demine {

inline constexpr size_t kDefaultCountMemory = size_t{1} << 30;

inline void require_memory(size_t bytes, size_t limit) {
  if (bytes > limit) throw LimitReached("the memory limit was reached");
}

}  // namespace demine
