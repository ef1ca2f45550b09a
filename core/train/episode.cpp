#include "train/episode.hpp"

#include <algorithm>

#include "board/flood.hpp"

namespace demine::train {

Deck::Deck(const Grid& grid, int mines, Cell start, FirstClick first_click, bool is_no_guess)
    : grid(grid),
      mines(mines),
      start(start),
      is_sure_to_open(is_no_guess || first_click == FirstClick::kOpening),
      dealer_(grid, mines, start, first_click) {
  if (is_no_guess) generator_.emplace(grid, generate::Request{mines, start, {}});
}

void Deck::deal(uint64_t seed, uint64_t game, std::span<uint8_t> layout, Budget& budget) {
  Random random(seed, game);
  budget.spend(layout.size() / 4 + 10);
  if (!generator_) return dealer_.deal(random, layout);
  if (!generator_->generate(random, budget).found())
    throw LimitReached("no board that needs no guess was found within the limit");
  std::ranges::copy(generator_->layout(), layout.begin());
}

Episode::Episode(Deck& deck)
    : deck_(deck), layout_(deck.grid.size()), position_(deck.grid.size(), kHidden) {}

void Episode::begin(uint64_t seed, uint64_t game, Budget& budget) {
  deck_.deal(seed, game, layout_, budget);
  std::ranges::fill(position_, kHidden);
  opened_.clear();
  wasted_ = 0;
  latest_ = Outcome::kDealt;
  if (deck_.is_sure_to_open && gives_foothold(deck_.grid, layout_, deck_.start))
    for (const Cell cell : deck_.grid.neighbours(deck_.start))
      flood(deck_.grid, layout_, cell, position_, opened_);
  dig(deck_.start);
}

Outcome Episode::dig(Cell cell) {
  const int size = deck_.grid.size();
  if (is_decided()) return latest_;
  if (layout_[cell] == kMine) return latest_ = Outcome::kLost;
  if (position_[cell] != kHidden)
    return latest_ = ++wasted_ < size ? Outcome::kWasted : Outcome::kCutShort;
  flood(deck_.grid, layout_, cell, position_, opened_);
  return latest_ = std::ssize(opened_) + deck_.mines == size ? Outcome::kWon : Outcome::kSafe;
}

void write_codes(Position position, int8_t* codes) {
  for (const uint8_t code : position) *codes++ = static_cast<int8_t>(code == kHidden ? -1 : code);
}

void write_mask(Position position, int8_t* mask) {
  for (const uint8_t code : position) *mask++ = code == kHidden;
}

}  // namespace demine::train
