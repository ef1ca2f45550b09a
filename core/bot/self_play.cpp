#include "bot/self_play.hpp"

#include <algorithm>

namespace demine::bot {
namespace {

// Larger endgames would cost more than all the rest of a game.
constexpr SearchLimits kSearch{47, 1'000'000};
constexpr uint32_t kMostExplored = 5;

class Teacher {
 public:
  Teacher(const Match& match, const Networks& networks, Course course)
      : course_(course),
        game_(match.setting, match.start, match.first_click),
        outlook_(match.setting),
        tosses_(match.setting),
        shortlist_(networks.shortlist),
        look_ahead_(match.setting, networks),
        judge_(networks.judge) {}

  void play(Random& random, Budget& budget) {
    const Game::Status status = game_.begin(random, budget);
    if (status == Game::Status::kStuck) play_on(random, budget);
  }

  Lessons lessons;

 private:
  struct Choice {
    Cell cell;
    double win_chance;
    double spared;
  };

  // Returns an estimate of the position's win chance. The look-ahead has averaged over what the
  // guess may show, a mine included, so that luck is taken out: only the judge's error is added.
  double play_on(Random& random, Budget& budget) {
    outlook_.observe(game_.position());
    if (!outlook_.weigh_somehow(budget)) throw LimitReached("a position is too tangled");
    if (const auto solved = solve_endgame(outlook_, kSearch, budget)) return solved->win_chance;

    const std::vector<Choice> choices =
        remembered_.recall_or(game_.position(), [&] { return rank(budget); });
    const bool explores = static_cast<int>(random.below(100)) < course_.explored_percent;
    const auto open_to = std::min(kMostExplored, static_cast<uint32_t>(choices.size()));
    const Choice choice = choices[explores ? random.below(open_to) : 0];
    if (game_.peek(choice.cell) == kMine) return choices[0].win_chance;

    outlook_.set(choice.cell, game_.peek(choice.cell));
    outlook_.weigh(budget);
    const Summary summary = judge_.summarise(outlook_, choice.spared);
    const double judged = judge_.win_chance(outlook_, choice.spared);
    const bool is_won = game_.dig(choice.cell, budget) == Game::Status::kWon;
    const double found = is_won ? 1 : play_on(random, budget);
    lessons.judge.insert(lessons.judge.end(), summary.begin(), summary.end());
    lessons.judge.push_back(static_cast<float>(found));
    return choices[0].win_chance + course_.trace * (found - judged);
  }

  std::vector<Choice> rank(Budget& budget) {
    tosses_.find(outlook_, budget);
    const auto look = [&](Cell cell) {
      return look_ahead_.win_chance(outlook_, cell, tosses_.spared_after(cell), {}, budget);
    };
    std::optional<Cell> forced = solve_pocket(outlook_, kSearch, budget);
    if (!forced) forced = tosses_.unavoidable();
    if (forced) return {{*forced, look(*forced), tosses_.spared_after(*forced)}};

    const auto candidates = shortlist_.pick(outlook_, tosses_, course_.candidates);
    ++positions_;
    for (Candidate& one : candidates) {
      one.score = look(one.cell);
      const Traits traits = shortlist_.traits(one.cell);
      lessons.shortlist.push_back(positions_);
      lessons.shortlist.insert(lessons.shortlist.end(), traits.begin(), traits.end());
      lessons.shortlist.push_back(static_cast<float>(shortlist_.bare_score(one.cell)));
      lessons.shortlist.push_back(static_cast<float>(one.score));
    }
    sort_by_score(candidates);
    std::vector<Choice> choices;
    for (const Candidate& one : candidates)
      choices.push_back({one.cell, one.score, tosses_.spared_after(one.cell)});
    return choices;
  }

  Course course_;
  Game game_;
  Outlook outlook_;
  CoinTosses tosses_;
  Shortlist shortlist_;
  LookAhead look_ahead_;
  Judge judge_;
  float positions_ = 0;
  Remembered<std::vector<Choice>> remembered_;
};

}  // namespace

Lessons self_play(const Match& match, const Networks& networks, Course course, uint64_t seed,
                  uint64_t games, Budget& budget) {
  Teacher teacher(match, networks, course);
  for (uint64_t game = 0; game < games; ++game) {
    Random random(seed, game);
    teacher.play(random, budget);
  }
  return std::move(teacher.lessons);
}

}  // namespace demine::bot
