#include "bot/self_play.hpp"

#include <algorithm>
#include <string>

namespace demine::bot {
namespace {

// Larger endgames would cost more than all the rest of a game.
constexpr pockets::SearchLimits kSearch{47, 1'000'000};

// The guesses that are looked at to put a worth on a position.
constexpr size_t kReplies = 2;

class Teacher {
 public:
  Teacher(const Match& match, const Networks& networks, size_t candidates, Budget& budget)
      : candidates_(candidates),
        budget_(budget),
        game_(match.setting, match.start, match.first_click),
        weighed_(match.setting),
        tosses_(match.setting),
        shortlist_(networks.shortlist),
        look_ahead_(match.setting, networks),
        evaluator_(networks.evaluator) {}

  // Every candidate is tried on the one layout, so that luck cancels out of their differences.
  void play(Random& random) {
    for (auto status = game_.begin(random, budget_); status == Game::Status::kStuck;) {
      std::vector<Choice> choices = ranked_.recall_or(game_.position(), [&] { return rank(); });
      if (choices.empty()) return;
      const Cell best = choices[0].cell;
      std::erase_if(choices, [&](Choice choice) { return game_.peek(choice.cell) == kMine; });
      reached_.clear();
      for (const Choice choice : choices) learn_from(choice);
      status = game_.dig(best, budget_);
    }
  }

  Lessons lessons;

 private:
  struct Choice {
    Cell cell;
    double spared;
  };

  void weigh() {
    if (!weighed_.weigh_or_estimate(budget_)) throw LimitReached("a position is too tangled");
  }

  void learn_from(Choice choice) {
    weighed_.observe(game_.position());
    weighed_.set(choice.cell, game_.peek(choice.cell));
    weigh();
    const Summary& summary = evaluator_.summarise(weighed_, choice.spared);
    lessons.evaluator.insert(lessons.evaluator.end(), summary.begin(), summary.end());
    Game trial = game_;
    const bool is_won = trial.dig(choice.cell, budget_) == Game::Status::kWon;
    lessons.evaluator.push_back(is_won ? 1 : worth(trial.position()));
  }

  float worth(Position position) {
    const auto [known, is_new] = reached_.try_emplace({position.begin(), position.end()});
    if (!is_new) return known->second;
    return known->second = worths_.recall_or(position, [&] {
      weighed_.observe(position);
      weigh();
      const auto solved = pockets::solve_endgame(weighed_, kSearch, budget_);
      if (solved) return static_cast<float>(solved->win_chance());
      return static_cast<float>(std::ranges::max(look(kReplies), {}, &Candidate::score).score);
    });
  }

  // Nothing is to be learnt once the endgame is solved.
  std::vector<Choice> rank() {
    weighed_.observe(game_.position());
    weigh();
    if (weighed_.layouts() <= kSearch.layouts) return {};
    const std::span<Candidate> candidates = look(candidates_);
    ++positions_;
    for (const Candidate& one : candidates.first(candidates.size() > 1 ? candidates.size() : 0)) {
      const Traits traits = shortlist_.traits(one.cell);
      lessons.shortlist.push_back(positions_);
      lessons.shortlist.insert(lessons.shortlist.end(), traits.begin(), traits.end());
      lessons.shortlist.push_back(static_cast<float>(shortlist_.bare_score(one.cell)));
      lessons.shortlist.push_back(static_cast<float>(one.score));
    }
    sort_by_score(candidates);
    std::vector<Choice> choices;
    for (const Candidate& one : candidates)
      choices.push_back({one.cell, tosses_.spared_after(one.cell)});
    return choices;
  }

  // The guesses that the bot would consider in `weighed_`, each with its looked-ahead score.
  std::span<Candidate> look(size_t most) {
    tosses_.find(weighed_, budget_);
    std::optional<Cell> forced = pockets::solve_pocket(weighed_, kSearch, budget_);
    if (!forced) forced = tosses_.unavoidable();
    forced_.cell = forced.value_or(0);
    const auto candidates =
        forced ? std::span(&forced_, 1) : leaders(shortlist_.pick(weighed_, tosses_), most, 1);
    look_ahead_.start(weighed_, tosses_);
    for (Candidate& one : candidates) one.score = look_ahead_.win_chance(one.cell, 1, budget_);
    return candidates;
  }

  const size_t candidates_;
  Budget& budget_;
  Game game_;
  WeighedPosition weighed_;
  CoinTosses tosses_;
  Shortlist shortlist_;
  LookAhead look_ahead_;
  Evaluator evaluator_;
  Candidate forced_{};
  float positions_ = 0;
  Remembered<std::vector<Choice>> ranked_;
  Remembered<float> worths_;
  std::map<std::string, float> reached_;  // by the candidates of one guess
};

}  // namespace

Lessons self_play(const Match& match, const Networks& networks, size_t candidates, uint64_t seed,
                  uint64_t games, Budget& budget) {
  Teacher teacher(match, networks, candidates, budget);
  for (uint64_t game = 0; game < games; ++game) {
    Random random(seed, game);
    teacher.play(random);
  }
  return std::move(teacher.lessons);
}

}  // namespace demine::bot
