// Examples for fitting the networks, from games that the bot plays with them.
#pragma once

#include <vector>

#include "bot/player.hpp"

namespace demine::bot {

struct Lessons {
  // Rows of a Summary, then the position's win chance as the rest of its game showed it.
  std::vector<float> judge;

  // Rows of a position's number, a candidate's Traits, its bare score and its looked-ahead score.
  std::vector<float> shortlist;
};

struct Course {
  size_t candidates;     // looked at for each guess
  double trace;          // from 0, trusting the judge, to 1, trusting what happened
  int explored_percent;  // of guesses, those that go to a random candidate
};

Lessons self_play(const Match& match, const Networks& networks, Course course, uint64_t seed,
                  uint64_t games, Budget& budget);

}  // namespace demine::bot
