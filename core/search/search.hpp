// Exact optimal play: the most layouts that one strategy wins, and the digs that win them.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "board/budget.hpp"
#include "board/grid.hpp"
#include "search/losses.hpp"
#include "search/transposition_table.hpp"

namespace demine::search {

// The most cells that may be undecided, or safe and beside an undecided one.
inline constexpr int kMaxCellsInPlay = 2048;

// Where each cell goes under a symmetry of the grid.
using Symmetry = std::vector<Cell>;

// The table takes states as equal under at most this many symmetries.
inline constexpr int kMaxSymmetries = 8;

enum class Goal {
  kOneBest,    // the position's wins, and some move that attains them
  kAllBest,    // every move that attains them
  kEveryMove,  // the wins of every move
  kStrategy,   // the guesses of the best play that begins with the one move given, if any
  kPart,       // what Request::part asks of the position, or of the one move given
};

enum class Job {
  kLook,   // the key, and the bounds that need no search
  kPlay,   // the wins of greedy play
  kProve,  // the wins, if they are as many as are wanted
};

struct Part {
  Job job = Job::kLook;
  Count grain = 0;           // with one it only skims (solver/solver.hpp)
  bool is_doubtful = false;  // the move is likely to win fewer than are wanted
  uint64_t budget = 0;       // the work after which it is too large
};

struct Request {
  Position position;  // the grid's numbers must be truthful
  int mines;          // known mines included

  // Hidden or unread cells: all, or one from each class that the position's symmetries make equal.
  std::span<const Cell> moves;

  // Each passes Grid::is_symmetry, and they are the same for every search that uses the table.
  // With none, only equal states are merged.
  std::span<const Symmetry> symmetries = {};

  Goal goal = Goal::kAllBest;

  // Wins below this are of no interest: it is enough to prove that they are below it.
  Count wins_wanted = 0;

  // Cells that are kUnknown here, yet show their numbers when they are dug. They are known to be
  // safe for a reason that the position does not hold.
  std::span<const Cell> unread = {};

  Part part = {};

  bool can_dig(Cell cell) const {
    return position[cell] == kHidden ||
           (position[cell] == kUnknown && std::ranges::find(unread, cell) != unread.end());
  }
};

struct Wins {
  Count at_least;
  Count at_most;
};

// kPause is used within a search, and never reported.
enum class Stop { kNone, kAsked, kWork, kMemory, kPause };

// What the search counts: the states it expands, and each use of a rule that saves work.
enum Event {
  kStateExpanded,
  kTableHit,
  kSafeDig,
  kUnavoidableGuess,
  kGuessCutByFloor,
  kDominatedGuess,
  kDeadGuess,
  kTwinsFound,
  kTwinsCounted,
  kTwinsListed,
  kSettledBySkim,
  kGuessPromoted,
  kSifted,
  kFlooded,
  kIslandMade,
  kIslandLeftOut,
  kPatternsRenewed,
  kEventKinds
};
inline constexpr std::array<std::string_view, kEventKinds> kEventNames{
    "state",  "table hit", "safe dig",      "50/50",         "floor",  "dominated",
    "dead",   "twins",     "twins counted", "twins listed",  "skim",   "promoted",
    "sifted", "flooded",   "island",        "remote island", "renewed"};
using Tally = std::array<uint64_t, kEventKinds>;

struct PartOutcome {
  Key key{};  // of the position: equal for states that are the same game
  Wins wins{};
  bool is_played = false;
  bool is_too_large = false;

  // For a position that is too large: one of these is a best dig, unless only one layout is won.
  std::vector<std::pair<Cell, Wins>> digs = {};
};

// Always proven, and all that the goal asks for if `stop` is kNone.
struct Outcome {
  Count layouts = 0;
  Wins wins{};
  std::vector<Wins> move_wins;  // for each of the request's moves
  Stop stop = Stop::kNone;
  Tally tally{};
  uint64_t work = 0;
  std::vector<uint16_t> guesses = {};  // for kStrategy; each counts among the undecided cells
  PartOutcome part = {};               // for kPart, in place of the wins above
};

struct Options {
  int threads = 1;

  // For the layouts of the states being searched. The table has its own limit.
  size_t working_bytes = size_t{1} << 30;

  // In the units of Budget. With one thread and equal tables, it ends every run at the same node.
  uint64_t work_limit = Budget::kUnlimited;

  // One of kernels(), or empty for the fastest.
  std::string_view kernel = {};

  // Called by the calling thread every few milliseconds; true stops the search. Must not throw.
  std::function<bool(const Outcome&)> poll = {};

  // Makes small problems take the paths that only large ones would. For tests.
  bool eager = false;
};

// Unlike other limits, more memory or time would not lift this one.
class TooLarge : public LimitReached {
 public:
  using LimitReached::LimitReached;
};

// The kernels that this processor can run, the fastest first. All give the same answers.
std::vector<std::string_view> kernels();

// Throws std::invalid_argument if no layout fits, TooLarge past kMaxLayouts or kMaxCellsInPlay,
// and LimitReached if it is stopped or reaches a limit before the layouts are counted.
Outcome solve(const Grid& grid, const Request& request, const Options& options,
              TranspositionTable& table);

}  // namespace demine::search
