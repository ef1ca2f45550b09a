// Deductions for a player to read: short chains of steps, each with no number to spare.
// All of these may throw Contradiction.
#pragma once

#include <optional>
#include <vector>

#include "board/budget.hpp"
#include "deduce/step.hpp"

namespace demine::deduce {

// A cell past a cut side cannot be dug, and so is not wanted.
enum Wanted : uint8_t { kUnwanted, kWantedIfSafe, kWantedEitherWay };

struct Question {
  const Grid& grid;
  Position position;
  std::span<const uint8_t> wanted;
  std::optional<int> total;
  uint64_t sweep_limit;  // the most work for any one enumeration
};

// The easiest proof about a wanted cell. Only the last step has such cells; those before
// it find what it needs. Empty if there is no such proof. Throws LimitReached if that could not be
// settled.
std::vector<Step> first_safe_steps(const Question& question, Budget& budget);

// Steps, easiest first, for every cell that can be decided. Throws LimitReached if that could not
// be settled.
std::vector<Step> all_steps(const Question& question, Budget& budget);

// The cells that are provably safe, or as many as were proved within the limits.
std::vector<Cell> safe_cells(const Question& question, Budget& budget);

}  // namespace demine::deduce
