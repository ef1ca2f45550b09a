#include "bot/estimate.hpp"

namespace demine::bot {
namespace {

// Settles each frontier cell by its exact chance given those before it, and then the interior,
// whose cells are all alike.
std::vector<Cell> draw_mines(Position position, WeighedPosition& weighed, Random& random,
                             Budget& budget) {
  const auto weigh = [&] {
    if (!weighed.weigh_or_estimate(budget)) throw LimitReached("the position is too tangled");
  };
  weighed.observe(position);
  weigh();
  std::vector<Cell> mines, frontier, interior;
  for (Cell cell = 0; cell < std::ssize(position); ++cell) {
    if (position[cell] == kKnownMine) mines.push_back(cell);
    if (position[cell] == kHidden)
      (weighed.is_interior(cell) ? interior : frontier).push_back(cell);
  }
  for (const Cell cell : frontier) {
    const bool is_mine = static_cast<double>(random.next() >> 11) * 0x1p-53 < weighed.chance(cell);
    if (is_mine) mines.push_back(cell);
    weighed.set(cell, is_mine ? kKnownMine : kUnknown);
    if (weighed.is_undecided(cell)) weigh();
  }
  while (std::ssize(mines) < *weighed.setting().mines) {
    std::swap(interior[random.below(static_cast<uint32_t>(interior.size()))], interior.back());
    mines.push_back(interior.back());
    interior.pop_back();
  }
  return mines;
}

}  // namespace

Sample sample_games(const Match& match, Position position, uint64_t most_games, uint64_t work,
                    Budget& budget) {
  const bool is_untouched = std::ranges::count(position, kHidden) == std::ssize(position);
  Memory memory;
  Player player(match, strong_effort(), fitted_networks(), memory);
  WeighedPosition weighed(match.setting);
  Sample sample;
  for (; sample.games < most_games && budget.spent() < work; ++sample.games) {
    if (is_untouched) {
      sample.wins += player.wins(0, sample.games, budget);
    } else {
      Random random(0, sample.games);
      const std::vector<Cell> mines = draw_mines(position, weighed, random, budget);
      sample.wins += player.wins_from(position, mines, budget);
    }
  }
  return sample;
}

}  // namespace demine::bot
