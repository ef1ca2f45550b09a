// What a guess costs against the best play, where that can be proved.
#pragma once

#include <optional>
#include <span>

#include "count/weighed_position.hpp"

namespace demine::pockets {

// The part of the game that was enough to settle it.
enum class Scope { kCoinToss, kPocket, kEndgame };

struct Appraisal {
  Scope scope;
  uint64_t layouts;  // of that part, as are the wins
  uint64_t best_wins;
  uint64_t wins;
};

// Digging these distinct cells at once. Only the scopes given are tried, in their order. Nothing if
// none settles it within `work`, or if it is no guess: all the cells are safe, or one is a mine.
std::optional<Appraisal> appraise(const Setting& setting, Position position,
                                  std::span<const Cell> dug, std::span<const Scope> scopes,
                                  uint64_t work, Budget& budget);

}  // namespace demine::pockets
