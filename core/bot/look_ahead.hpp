// The chance of winning by a dig: over each number that it could show, the exact chance of that
// number times the worth of the position that follows.
#pragma once

#include <deque>
#include <unordered_map>

#include "bot/evaluator.hpp"
#include "bot/shortlist.hpp"

namespace demine::bot {

struct Networks {
  EvaluatorNetwork evaluator;
  ShortlistNetwork shortlist;
};

// Those that benchmarks/fit_bot.py wrote.
const Networks& fitted_networks();

class LookAhead {
 public:
  LookAhead(const Setting& setting, const Networks& networks)
      : setting_(setting), networks_(networks), evaluator_(networks.evaluator) {}

  void start(const WeighedPosition& weighed, const CoinTosses& tosses);

  // A position that is reached with a chance above `horizon` is worth its own best dig, and any
  // other what the evaluator says. So a horizon of 1 looks one dig ahead. Throws LimitReached.
  double win_chance(Cell cell, double horizon, Budget& budget);

 private:
  struct Level {
    Level(const Setting& setting, const Networks& networks)
        : weighed(setting), shortlist(networks.shortlist) {}

    WeighedPosition weighed;
    Shortlist shortlist;
  };

  // The way from the real position to a supposed one.
  struct Path {
    uint64_t name;  // the same for the same digs and numbers, in any order
    size_t digs = 0;
    double reach = 1;        // its chance
    bool is_glance = false;  // it ends here, however likely
  };

  // Kept for the later rounds, and for other orders of the same digs.
  struct Seen {
    double reach = 0;
    std::optional<double> evaluated;
  };

  bool ends(Path path) const;
  double evaluate(const WeighedPosition& weighed, Path path);
  double dig(const WeighedPosition& weighed, Cell cell, Path path, Budget& budget);
  double worth(Level& level, Path path, Budget& budget);
  double best_guess(Level& level, Path path, Budget& budget);

  const Setting& setting_;
  const Networks& networks_;
  Evaluator evaluator_;
  Surveyor surveyor_;
  std::deque<Level> levels_;
  std::unordered_map<uint64_t, Seen> seen_;
  const WeighedPosition* real_ = nullptr;
  const CoinTosses* tosses_ = nullptr;
  double horizon_ = 1;
  double spared_ = 1;
};

}  // namespace demine::bot
