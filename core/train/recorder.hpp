// The positions of the bot's games, with their labels. One game on a large board can outgrow
// memory, so the recorder stops when it has enough, and goes on from there when asked again.
#pragma once

#include "train/adviser.hpp"
#include "train/episode.hpp"

namespace demine::train {

// Room for `capacity` positions. The first three have a value for each cell of each.
struct Examples {
  size_t capacity;
  int8_t* positions;
  float* chances;
  uint8_t* mines;
  Cell* moves;
  int64_t* games;
};

class Recorder {
 public:
  // Plays the games from `first` up to `end`. The deck's numbers must be truthful.
  Recorder(Deck& deck, Bot& bot, uint64_t seed, uint64_t first, uint64_t end, bool only_guesses);

  // The number written, which is less than the capacity only once the games are over.
  size_t record(const Examples& examples, Budget& budget);

  // The positions left out so far because their odds could not be counted exactly.
  uint64_t tangled() const { return tangled_; }

 private:
  void write(const Examples& examples, size_t row, Cell move) const;

  Episode episode_;
  Adviser adviser_;
  const uint64_t seed_;
  uint64_t next_game_;
  const uint64_t end_;
  const bool only_guesses_;
  bool is_playing_ = false;
  uint64_t tangled_ = 0;
};

}  // namespace demine::train
