// Lists the arrangements of the frontier that a mine total allows, with no dead ends.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "board/budget.hpp"
#include "board/constraints.hpp"
#include "count/memory.hpp"

namespace demine {

// Takes the mines in each group, and those left for the interior.
using ArrangementVisitor = std::function<void(std::span<const uint8_t>, int)>;

// Visits each arrangement once, in a fixed order. `total` includes the known mines.
// Throws LimitReached; the visitor may also stop the listing by throwing.
void list_arrangements(const Constraints& constraints, int total, Budget& budget,
                       const ArrangementVisitor& visit, size_t memory_limit = kDefaultCountMemory);

}  // namespace demine
