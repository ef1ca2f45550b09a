#include "pockets/subgame.hpp"

#include <algorithm>
#include <cmath>

#include "search/search.hpp"

namespace demine::pockets {
namespace {

constexpr double kTableBytesPerLayout = 256;
constexpr double kMostTableBytes = 64 << 20;

// The position with all but `inside` opened. A safe cell inside may owe its proof to numbers that
// this takes away, so it is left unread.
Subgame cut_out(const WeighedPosition& weighed, std::span<const Cell> inside) {
  Subgame game{std::vector<uint8_t>(weighed.grid().size()), 0, 0};
  for (Cell cell = 0; cell < weighed.grid().size(); ++cell)
    game.position[cell] = weighed.is_mine(cell) ? kKnownMine : kUnknown;
  for (const Cell cell : inside) {
    if (weighed.is_safe(cell))
      game.unread.push_back(cell);
    else
      game.position[cell] = weighed.position()[cell];
  }
  return game;
}

}  // namespace

std::optional<Subgame> whole_game(const WeighedPosition& weighed) {
  const Position position = weighed.position();
  if (!weighed.setting().mines) return {};
  return Subgame{{position.begin(), position.end()}, *weighed.setting().mines, weighed.layouts()};
}

// The undecided cells that `first` is joined to, with their onlookers. Nothing if that takes in a
// cell that cannot be dug, or the interior, whose mines no number fixes.
std::vector<Cell> PocketFinder::enclose(std::span<const Cell> first) {
  if (std::ranges::any_of(first, [&](Cell cell) { return is_seen_[cell]; })) return {};
  std::vector<Cell> cells(first.begin(), first.end());
  for (const Cell cell : cells) is_seen_[cell] = true;
  bool is_enclosed = true;
  for (size_t next = 0; next < cells.size(); ++next) {
    const bool is_undecided = weighed_.is_undecided(cells[next]);
    is_enclosed &= !weighed_.setting().is_unseen(cells[next]);
    for (const Cell cell : weighed_.grid().neighbours(cells[next])) {
      const bool joins = weighed_.is_undecided(cell) || (is_undecided && weighed_.can_show(cell));
      if (weighed_.is_undecided(cell) && weighed_.is_interior(cell)) {
        is_enclosed = false;
      } else if (joins && !is_seen_[cell]) {
        is_seen_[cell] = true;
        cells.push_back(cell);
      }
    }
  }
  const auto is_interior = [&](Cell cell) { return weighed_.is_interior(cell); };
  return is_enclosed && std::ranges::none_of(first, is_interior) ? cells : std::vector<Cell>();
}

std::optional<Subgame> PocketFinder::around(std::span<const Cell> cells, Budget& budget) {
  if (weighed_.grid().has_laws()) return {};
  const std::vector<Cell> inside = enclose(cells);
  double expected_mines = 0;
  for (const Cell cell : inside) expected_mines += weighed_.chance(cell);
  const auto mines = static_cast<int>(expected_mines + 0.5);
  if (inside.empty() || std::abs(expected_mines - mines) > 1e-6) return {};

  Subgame game = cut_out(weighed_, inside);
  Constraints constraints;
  constraints.build(weighed_.grid(), game.position);
  game.mines = mines + constraints.known_mines();
  Counter<Wide> counter;
  counter.count(constraints, game.mines, budget, Detail::kTotalOnly);
  if (constraints.interior_size() > 0 || counter.frontier_totals() != std::vector{mines}) return {};
  game.layouts = ratio(counter.layouts(), Wide(1));
  return game;
}

std::optional<Solved> solve(const Grid& grid, const Subgame& game, SearchLimits limits,
                            Budget& budget, std::vector<Cell> moves) {
  if (game.layouts > limits.layouts) return {};
  search::Request request{game.position, game.mines, {}};
  request.unread = game.unread;
  request.goal = moves.empty() ? search::Goal::kOneBest : search::Goal::kEveryMove;
  if (moves.empty())
    for (Cell cell = 0; cell < grid.size(); ++cell)
      if (request.can_dig(cell)) moves.push_back(cell);
  request.moves = moves;

  // The search's poll must not throw, so what the budget throws waits here.
  std::exception_ptr thrown;
  uint64_t charged = 0;
  search::Options options{.work_limit = limits.work};
  options.poll = [&](const search::Outcome& so_far) {
    try {
      if (so_far.work > charged) budget.spend(so_far.work - std::exchange(charged, so_far.work));
    } catch (...) {
      thrown = std::current_exception();
    }
    return thrown != nullptr;
  };
  // A new table each time, or what an earlier game left there could change a choice between ties.
  search::TranspositionTable table(
      static_cast<size_t>(std::min(kTableBytesPerLayout * game.layouts, kMostTableBytes)));
  std::optional<search::Outcome> outcome;
  try {
    outcome = search::solve(grid, request, options, table);
  } catch (const LimitReached&) {
  }
  if (thrown) std::rethrow_exception(thrown);
  if (!outcome) return {};
  budget.spend(outcome->work - std::min(charged, outcome->work));
  if (outcome->stop != search::Stop::kNone) return {};
  const auto best = std::ranges::max_element(outcome->move_wins, {}, &search::Wins::at_least);
  return Solved{moves[best - outcome->move_wins.begin()], best->at_least, outcome->layouts};
}

std::optional<Solved> solve_endgame(const WeighedPosition& weighed, SearchLimits limits,
                                    Budget& budget) {
  const std::optional<Subgame> game = whole_game(weighed);
  return game ? solve(weighed.grid(), *game, limits, budget) : std::nullopt;
}

std::optional<Cell> solve_pocket(const WeighedPosition& weighed, SearchLimits limits,
                                 Budget& budget) {
  PocketFinder finder(weighed);
  for (const Group& group : weighed.constraints().groups()) {
    const Cell cell = group.cells[0];
    if (!weighed.is_undecided(cell)) continue;
    if (const auto pocket = finder.around({&cell, 1}, budget))
      if (const auto solved = solve(weighed.grid(), *pocket, limits, budget)) return solved->cell;
  }
  return {};
}

}  // namespace demine::pockets
