// One game after another, a dig at a time, as a learner plays them.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "board/deal.hpp"
#include "generate/generator.hpp"

namespace demine::train {

// Lays the mines of game i of a seed, as a simulation or the generator does.
class Deck {
 public:
  Deck(const Grid& grid, int mines, Cell start, FirstClick first_click, bool is_no_guess);

  // Throws LimitReached if no board was found.
  void deal(uint64_t seed, uint64_t game, std::span<uint8_t> layout, Budget& budget);

  const Grid& grid;
  const int mines;
  const Cell start;
  const bool is_sure_to_open;  // only then may the first dig give a foothold

 private:
  Dealer dealer_;
  std::optional<generate::Generator> generator_;
};

// What a dig came to. Python's table of rewards is in this order.
enum class Outcome : uint8_t { kDealt, kSafe, kWasted, kWon, kLost, kCutShort };

class Episode {
 public:
  explicit Episode(Deck& deck);

  // Deals, and digs the start, which may decide the game.
  void begin(uint64_t seed, uint64_t game, Budget& budget);

  // Once the game is decided, any dig gives that result again. It is cut short after as many
  // wasted digs as there are cells, so that a player who repeats one cannot go on for ever.
  Outcome dig(Cell cell);

  bool is_decided() const { return latest_ == Outcome::kWon || latest_ == Outcome::kLost; }
  Outcome latest() const { return latest_; }
  Position position() const { return position_; }
  std::span<const uint8_t> layout() const { return layout_; }

  // Every open cell, in the order of opening.
  std::span<const Cell> opened() const { return opened_; }

 private:
  Deck& deck_;
  std::vector<uint8_t> layout_;
  std::vector<uint8_t> position_;
  std::vector<Cell> opened_;
  int wasted_ = 0;
  Outcome latest_ = Outcome::kDealt;
};

// A position with no known mines as Python's arrays hold it: the numbers, and -1 where it is
// hidden.
void write_codes(Position position, int8_t* codes);

// 1 where it is hidden, and 0 elsewhere.
void write_mask(Position position, int8_t* mask);

}  // namespace demine::train
