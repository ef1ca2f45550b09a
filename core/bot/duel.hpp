// Compares two levels of the bot on the same boards, with the luck of their guesses taken out.
#pragma once

#include <array>

#include "bot/player.hpp"

namespace demine::bot {

// A score's mean over many games is the chance of winning, and it varies far less than wins do.
// A solved endgame scores its exact chance. Each guess before it takes off (survived - its exact
// chance of surviving) times a guess at what was at stake, which averages zero whatever that is.
class Duel {
 public:
  struct Result {
    bool is_won;
    double score;
  };

  Duel(const Match& match, const Effort& one, const Effort& other);

  // They share the game up to the first guess where they differ. `other` must solve every endgame
  // that `one` does.
  std::array<Result, 2> play(uint64_t seed, uint64_t number, Budget& budget);

 private:
  struct Line {
    Game game;
    Game::Status status;
    double luck = 0;
    std::optional<double> solved = {};  // the chance of the first endgame that was solved

    Result result() const {
      const bool is_won = status == Game::Status::kWon;
      return {is_won, solved.value_or(is_won) - luck};
    }
  };

  Guess guess(int side, const Line& line, Budget& budget);
  void make(Guess guess, Line& line, Budget& budget);

  Game dealt_;
  Outlook outlook_;
  Judge judge_;
  std::array<Guesser, 2> guessers_;
  std::array<Memory, 2> memories_;
};

}  // namespace demine::bot
