// The moments of a game at which the easy rules are stuck.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "generate/playthrough.hpp"

namespace demine::generate {

struct HardMoments {
  int count = 0;
  bool cleared = false;
};

// Plays by single numbers and pairs. Whenever they are stuck, it opens every cell that can be
// proved safe at that moment, remembers the proven mines, and counts one. A forced guess ends the
// count and is not part of it. Nothing if an enumeration was past the playthrough's limit.
std::optional<HardMoments> count_hard_moments(Playthrough& playthrough,
                                              std::span<const uint8_t> layout, Cell start,
                                              Budget& budget);

// The positions, without known mines, in which a player who always takes the easiest step needs
// `rule`.
std::vector<std::vector<uint8_t>> positions_needing(Rule rule, Playthrough& playthrough,
                                                    std::span<const uint8_t> layout, Cell start,
                                                    Budget& budget);

}  // namespace demine::generate
