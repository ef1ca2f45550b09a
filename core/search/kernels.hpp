// The search is compiled once for each instruction set, and chosen when it runs.
//
// A kernel_*.cpp includes this file, switches its instruction set on, defines Lanes,
// BitGatherer and is_pext_slow, and includes solver/root.hpp. All that the solver needs from
// elsewhere is included here, ahead of the switch, so that no shared inline function is compiled
// for one processor and run on another.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <mutex>
#include <new>
#include <numeric>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "board/random.hpp"
#include "search/arena.hpp"
#include "search/bits.hpp"
#include "search/portable_gather.hpp"
#include "search/problem.hpp"
#include "search/search.hpp"
#include "search/swaps.hpp"
#include "search/team.hpp"
#include "search/transposition_table.hpp"
#include "system/compiler.hpp"
#include "system/processor.hpp"

#if defined(DEMINE_X86_64)
#include <immintrin.h>
#if defined(_MSC_VER) && defined(__clang__)
// Older versions of clang-cl declare only what the command line switches on. The order matters.
// clang-format off
#include <smmintrin.h>
#include <avxintrin.h>
#include <avx2intrin.h>
#include <bmi2intrin.h>
#include <avx512fintrin.h>
#include <avx512vpopcntdqintrin.h>
// clang-format on
#endif
#elif defined(__aarch64__) && defined(__ARM_NEON) && !defined(__ARM_BIG_ENDIAN)
#define DEMINE_SIMD128 "neon"
#endif

namespace demine::search {

// Each width of mask is one more copy of the engine to compile, so only the scalar kernel has the
// widest, which few problems need.
inline constexpr int kMostVectorCells = 256;

struct Task {
  const Problem& problem;
  const Request& request;
  const Options& options;
  TranspositionTable& table;
};

Outcome solve_scalar(const Task& task);
Outcome solve_simd128(const Task& task);
Outcome solve_avx2(const Task& task);
Outcome solve_avx512(const Task& task);

}  // namespace demine::search
