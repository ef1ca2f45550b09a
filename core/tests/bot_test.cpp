#include <algorithm>
#include <cmath>

#include "bot/self_play.hpp"
#include "search/search.hpp"
#include "tests/check.hpp"

using namespace demine;
using namespace demine::bot;
using namespace demine::testing;

// The exact chance of winning by digging `cell`, or by the best dig.
double exact_chance(const Setting& setting, Position position, std::optional<Cell> cell) {
  std::vector<Cell> moves;
  for (Cell at = 0; at < std::ssize(position); ++at)
    if (position[at] == kHidden && cell.value_or(at) == at) moves.push_back(at);
  search::TranspositionTable table(1 << 20);
  const search::Request request{position, *setting.mines, moves, {}, search::Goal::kOneBest};
  const search::Outcome outcome = search::solve(setting.grid, request, {}, table);
  return static_cast<double>(outcome.wins.at_least) / static_cast<double>(outcome.layouts);
}

// With the search too small for the whole position, pockets and coin tosses must still be best.
void guesses_called_proven_are_best(const Grid& grid, int mines) {
  const Setting setting{grid, mines};
  Effort effort = fast_effort();
  effort.search = {4, 1'000'000};
  effort.seeks_coin_tosses = true;
  Guesser guesser(setting, effort, fitted_networks());
  Game game(setting, 0, FirstClick::kSafe);
  WeighedPosition weighed(setting);
  Budget budget;
  int pockets = 0, tosses = 0;
  for (uint64_t number = 0; pockets < 30 || tosses < 30; ++number) {
    CHECK(number < 20'000);
    Random random(1, number);
    for (auto status = game.begin(random, budget); status == Game::Status::kStuck;) {
      const Guess guess = guesser.guess(game.position(), budget);
      weighed.observe(game.position());
      weighed.weigh(budget);
      int& seen = guess.reason == Reason::kPocket ? pockets : tosses;
      const bool is_proven = guess.reason == Reason::kPocket || guess.reason == Reason::kCoinToss;
      if (is_proven && weighed.layouts() < 2000) {
        ++seen;
        CHECK(exact_chance(setting, game.position(), guess.cell) ==
              exact_chance(setting, game.position(), {}));
      }
      status = game.dig(guess.cell, budget);
    }
  }
}

// A seed plays the same games on every processor only if all kernels stop and break ties alike.
void the_kernels_agree_on_work_and_moves(const Grid& grid, int mines) {
  const Setting setting{grid, mines};
  Game game(setting, 0, FirstClick::kSafe);
  WeighedPosition weighed(setting);
  Budget budget;
  for (uint64_t number = 0, compared = 0; compared < 25; ++number) {
    Random random(2, number);
    if (game.begin(random, budget) != Game::Status::kStuck) continue;
    weighed.observe(game.position());
    weighed.weigh(budget);
    if (weighed.layouts() < 100 || weighed.layouts() > 20'000) continue;
    ++compared;
    std::vector<Cell> moves;
    for (Cell cell = 0; cell < grid.size(); ++cell)
      if (game.position()[cell] == kHidden) moves.push_back(cell);
    const auto trace = [&](std::string_view kernel) {
      search::TranspositionTable table(1 << 20);
      const search::Outcome outcome =
          search::solve(grid, {game.position(), mines, moves, {}, search::Goal::kOneBest},
                        {.work_limit = 100'000, .kernel = kernel}, table);
      std::vector<uint64_t> seen{outcome.work};
      for (const search::Wins wins : outcome.move_wins) seen.push_back(wins.at_least);
      return seen;
    };
    for (const std::string_view kernel : search::kernels()) CHECK(trace(kernel) == trace("scalar"));
  }
}

// A dig whose every number leaves one layout wins just when it is safe, so a number that the
// look-ahead missed or miscounted would show. Whole games then run all the bot's parts.
void the_bot_plays_on_any_graph() {
  int telling = 0, wins = 0;
  for (int trial = 0; trial < 150; ++trial) {
    Random random(trial);
    const Grid grid = random_graph(random, 5 + random.below(20), {.laws = false});
    const Match match{{grid, 1 + static_cast<int>(random.below(4))}, 0, FirstClick::kSafe};
    Effort effort = strong_effort();
    effort.search = {4, 100'000};
    effort.rounds.resize(1);
    Memory memory;
    Budget budget;
    wins += Player(match, effort, fitted_networks(), memory).wins(1, trial, budget);
    if (!grid.is_truthful()) continue;

    std::vector<uint8_t> position(grid.size(), kUnknown);
    std::set<int> numbers;
    position[0] = kHidden;
    int hidden = 1;
    for (const Cell cell : grid.neighbours(0))
      if (numbers.insert(std::abs(grid.weight(cell))).second) position[cell] = kHidden, ++hidden;
    if (hidden < 3) continue;
    const Setting one_mine{grid, 1};
    WeighedPosition weighed(one_mine);
    weighed.observe(position);
    weighed.weigh(budget);
    const CoinTosses tosses(one_mine);
    LookAhead look_ahead(one_mine, fitted_networks());
    look_ahead.start(weighed, tosses);
    CHECK(std::abs(look_ahead.win_chance(0, 1, budget) - 2.0 / 3) < 1e-9);
    ++telling;
  }
  CHECK(telling > 10 && wins > 30 && wins < 140);
}

void remembering_changes_no_game(const Grid& grid) {
  const Match match{{grid, 14}, 0, FirstClick::kSafe};
  Memory shared;
  Player player(match, strong_effort(), fitted_networks(), shared);
  Budget budget;
  for (uint64_t number = 0; number < 6; ++number) {
    Memory own;
    CHECK(player.wins(1, number, budget) ==
          Player(match, strong_effort(), fitted_networks(), own).wins(1, number, budget));
  }
}

void self_play_gives_whole_rows_of_chances(const Grid& grid) {
  Budget budget;
  const Lessons lessons =
      self_play({{grid, 14}, 0, FirstClick::kSafe}, fitted_networks(), 4, 1, 30, budget);
  const size_t width = Summary().size() + 1;
  CHECK(!lessons.evaluator.empty() && lessons.evaluator.size() % width == 0);
  CHECK(!lessons.shortlist.empty() && lessons.shortlist.size() % (Traits().size() + 3) == 0);
  CHECK(std::ranges::all_of(lessons.evaluator, [](float value) { return std::isfinite(value); }));
  for (size_t at = width - 1; at < lessons.evaluator.size(); at += width)
    CHECK(lessons.evaluator[at] > 0 && lessons.evaluator[at] <= 1.0001);
}

int main() {
  for (double x = 0.01; x < 8; x *= 1.3) {
    CHECK(std::abs(approximate_exp(-x) / std::exp(-x) - 1) < 2e-3);
    CHECK(std::abs(approximate_log2(x) - std::log2(x)) < 2e-3);
  }
  guesses_called_proven_are_best(make_grid(10, 6), 17);
  the_bot_plays_on_any_graph();
  the_kernels_agree_on_work_and_moves(make_grid(8, 8), 12);
  for (const Rules rules : {Rules{}, Rules{.wrap = true}, Rules{.knight = true}}) {
    remembering_changes_no_game(make_grid(9, 8, rules));
    self_play_gives_whole_rows_of_chances(make_grid(9, 8, rules));
  }
}
