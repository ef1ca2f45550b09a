// Estimates the chance of winning from a position, by a network that reads a summary of its odds.
#pragma once

#include <vector>

#include "bot/network.hpp"
#include "bot/surroundings.hpp"

namespace demine::bot {

using EvaluatorNetwork = Network<79, 64, 24>;
using Summary = EvaluatorNetwork::Inputs;

class Evaluator {
 public:
  explicit Evaluator(const EvaluatorNetwork& network) : network_(network) {}

  // `spared` is the share of the layouts that known future 50/50s will not cost.
  double win_chance(const WeighedPosition& weighed, double spared) {
    return weighed.layouts() < 1.5
               ? 1
               : 1 / (1 + approximate_exp(-network_(summarise(weighed, spared))));
  }

  const Summary& summarise(const WeighedPosition& weighed, double spared);

 private:
  // Undecided frontier cells that clues join.
  struct Stretch {
    int32_t parent;
    int interior_contacts = 0;
    int cells = 0;
    bool touches_safe = false;
    float least_chance = 1;
  };

  template <class... Values>
  void add(Values... values) {
    ((summary_.at(size_++) = static_cast<float>(values)), ...);
  }

  void add_whole_board(const WeighedPosition& weighed);
  bool add_safe_cells(const WeighedPosition& weighed);
  void add_next_guesses(const WeighedPosition& weighed, bool is_stuck);
  void add_frontier(const WeighedPosition& weighed);
  void add_stretches();
  Stretch& stretch_of(int32_t clue);

  const EvaluatorNetwork& network_;
  Summary summary_{};
  size_t size_ = 0;
  Surveyor surveyor_;
  std::vector<Stretch> stretches_;
  std::vector<std::pair<double, int32_t>> by_chance_;
};

}  // namespace demine::bot
