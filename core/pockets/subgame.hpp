// Parts of a position that are games of their own, and their best play by exact search.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "count/weighed_position.hpp"

namespace demine::pockets {

// The whole game is won if this and the rest both are, and neither tells anything of the other. So
// its best dig is a best dig of the whole game.
struct Subgame {
  std::vector<uint8_t> position;  // of the whole grid, with nothing hidden outside the subgame
  int mines;                      // the known ones included
  double layouts;
  std::vector<Cell> unread = {};  // its safe cells, which are kUnknown in the position
};

// Nothing if there is no mine total.
std::optional<Subgame> whole_game(const WeighedPosition& weighed);

// A pocket is a set of undecided cells that no other undecided cell touches or shares an onlooker
// with, and whose own numbers fix how many mines it holds. Under a law there are none, as the
// rest of the board could not be cut away without breaking it.
class PocketFinder {
 public:
  explicit PocketFinder(const WeighedPosition& weighed)
      : weighed_(weighed), is_seen_(weighed.grid().size()) {}

  // The least pocket that holds these undecided cells, if there is one and no earlier call met it.
  std::optional<Subgame> around(std::span<const Cell> cells, Budget& budget);

 private:
  std::vector<Cell> enclose(std::span<const Cell> first);

  const WeighedPosition& weighed_;
  std::vector<uint8_t> is_seen_;
};

struct SearchLimits {
  double layouts = 0;
  uint64_t work = 0;
};

struct Solved {
  Cell cell;
  uint64_t wins;
  uint64_t layouts;

  double win_chance() const { return static_cast<double>(wins) / static_cast<double>(layouts); }
};

// The best of `moves`, or of all digs if none are given. Nothing past the limits.
std::optional<Solved> solve(const Grid& grid, const Subgame& game, SearchLimits limits,
                            Budget& budget, std::vector<Cell> moves = {});

std::optional<Solved> solve_endgame(const WeighedPosition& weighed, SearchLimits limits,
                                    Budget& budget);

// A best dig in the first pocket that is within the limits.
std::optional<Cell> solve_pocket(const WeighedPosition& weighed, SearchLimits limits,
                                 Budget& budget);

}  // namespace demine::pockets
