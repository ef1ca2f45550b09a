// Whether a layout from anywhere needs a guess, by complete logic.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "generate/playthrough.hpp"

namespace demine::generate {

struct Verdict {
  std::optional<Cell> start;     // one that works, or else the one that gets furthest
  std::optional<Rule> grade;     // none if a guess is needed
  std::vector<uint8_t> reached;  // where play ended, with kKnownMine on the proven mines
};

// Tries each of `starts`, which are safe cells, in turn. Throws LimitReached if none is seen to
// work and an enumeration took more than `sweep_limit`. `given` is as in Playthrough::give.
Verdict check(const Grid& grid, std::span<const uint8_t> layout, std::span<const Cell> starts,
              uint64_t sweep_limit, Budget& budget, std::vector<Cell> given = {});

}  // namespace demine::generate
