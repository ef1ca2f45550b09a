#include "bot/duel.hpp"

namespace demine::bot {

Duel::Duel(const Match& match, const Effort& one, const Effort& other)
    : dealt_(match.setting, match.start, match.first_click),
      outlook_(match.setting),
      judge_(fitted_networks().judge),
      guessers_{
          {{match.setting, one, fitted_networks()}, {match.setting, other, fitted_networks()}}} {}

std::array<Duel::Result, 2> Duel::play(uint64_t seed, uint64_t number, Budget& budget) {
  Random random(seed, number);
  const Game::Status status = dealt_.begin(random, budget);
  Line shared{dealt_, status};
  while (shared.status == Game::Status::kStuck) {
    const Guess first = guess(0, shared, budget);
    const Guess second = first.reason == Reason::kEndgame ? first : guess(1, shared, budget);
    if (first.cell == second.cell) {
      make(first, shared, budget);
      continue;
    }
    const auto play_out = [&](int side, Guess next) {
      Line line = shared;
      make(next, line, budget);
      while (line.status == Game::Status::kStuck) make(guess(side, line, budget), line, budget);
      return line.result();
    };
    return {play_out(0, first), play_out(1, second)};
  }
  return {shared.result(), shared.result()};
}

Guess Duel::guess(int side, const Line& line, Budget& budget) {
  const Position position = line.game.position();
  return memories_[side].recall_or(position,
                                   [&] { return guessers_[side].guess(position, budget); });
}

void Duel::make(Guess guess, Line& line, Budget& budget) {
  if (guess.reason == Reason::kEndgame && !line.solved) line.solved = guess.win_chance;
  outlook_.observe(line.game.position());
  if (!line.solved && outlook_.weigh_or_estimate(budget)) {
    const double safety = 1 - outlook_.chance(guess.cell);
    const double stake = std::min(judge_.win_chance(outlook_, 1) / safety, 1.0);
    line.luck += ((line.game.peek(guess.cell) != kMine) - safety) * stake;
  }
  line.status = line.game.dig(guess.cell, budget);
}

}  // namespace demine::bot
