#include "train/recorder.hpp"

#include <algorithm>
#include <limits>

namespace demine::train {
namespace {

constexpr uint64_t kMostWork = 20'000'000;  // for one position

// Rounding must not turn a chance into a certainty.
float narrowed(double chance) {
  const float least = chance > 0 ? std::numeric_limits<float>::min() : 0;
  const float most = chance < 1 ? 1 - 0x1p-24f : 1;
  return std::min(std::max(static_cast<float>(chance), least), most);
}

}  // namespace

Recorder::Recorder(Deck& deck, Bot& bot, uint64_t seed, uint64_t first, uint64_t end,
                   bool only_guesses)
    : episode_(deck),
      adviser_(bot),
      seed_(seed),
      next_game_(first),
      end_(end),
      only_guesses_(only_guesses) {}

size_t Recorder::record(const Examples& examples, Budget& budget) {
  size_t rows = 0;
  while (rows < examples.capacity && (is_playing_ || next_game_ < end_)) {
    if (is_playing_) {
      adviser_.observe(episode_.position(), episode_.opened());
      if (!only_guesses_ || !adviser_.safe_cell()) {
        const bool is_exact = adviser_.weigh(kMostWork, budget);
        const bool is_wanted = !only_guesses_ || !adviser_.safe_cell();
        const Cell move = adviser_.move(budget);
        if (is_exact && is_wanted) write(examples, rows++, move);
        tangled_ += !is_exact;
        episode_.dig(move);
      } else {
        episode_.dig(*adviser_.safe_cell());
      }
    } else {
      episode_.begin(seed_, next_game_++, budget);
      adviser_.forget();
    }
    is_playing_ = !episode_.is_decided();
  }
  return rows;
}

void Recorder::write(const Examples& examples, size_t row, Cell move) const {
  const size_t at = row * episode_.position().size();
  write_codes(episode_.position(), examples.positions + at);
  std::ranges::transform(adviser_.chances(), examples.chances + at, narrowed);
  std::ranges::transform(episode_.layout(), examples.mines + at,
                         [](uint8_t code) -> uint8_t { return code == kMine; });
  examples.moves[row] = move;
  examples.games[row] = static_cast<int64_t>(next_game_ - 1);
}

}  // namespace demine::train
