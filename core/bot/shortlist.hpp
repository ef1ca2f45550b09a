// Picks the guesses that are worth a closer look, by a network that sees only a cell's
// surroundings.
#pragma once

#include <span>
#include <vector>

#include "bot/coin_tosses.hpp"
#include "bot/network.hpp"
#include "bot/surroundings.hpp"

namespace demine::bot {

using ShortlistNetwork = Network<28, 16, 8>;
using Traits = ShortlistNetwork::Inputs;

struct Candidate {
  Cell cell;
  double score;
};

// Best first, and of equals the first cell.
void sort_by_score(std::span<Candidate> candidates);

// Of sorted candidates, the first `most` that are no more than a share `margin` behind the best.
std::span<Candidate> leaders(std::span<Candidate> candidates, size_t most, double margin);

class Shortlist {
 public:
  explicit Shortlist(const ShortlistNetwork& network) : network_(network) {}

  // The likeliest winners, best first. None if no undecided cell can be dug.
  std::span<Candidate> pick(const WeighedPosition& weighed, const CoinTosses& tosses);

  // Of a cell in the position last picked from. The network scales `bare_score` by what it sees.
  Traits traits(Cell cell);
  double bare_score(Cell cell) const {
    return (1 - weighed_->chance(cell)) * tosses_->spared_after(cell);
  }

 private:
  bool is_new_kind(Cell cell);

  const ShortlistNetwork& network_;
  const WeighedPosition* weighed_ = nullptr;
  const CoinTosses* tosses_ = nullptr;
  Surveyor surveyor_;
  double least_risk_ = 0;
  double bits_ = 0;
  std::vector<Candidate> candidates_;
  std::vector<uint8_t> is_near_frontier_;
  std::vector<int> kinds_;
};

}  // namespace demine::bot
