// The chance of winning by a dig: over each number that it could show, the exact chance of that
// number times the worth of the position that follows.
#pragma once

#include <deque>
#include <unordered_map>

#include "bot/judge.hpp"
#include "bot/shortlist.hpp"

namespace demine::bot {

struct Networks {
  JudgeNetwork judge;
  ShortlistNetwork shortlist;
};

// Those that benchmarks/fit_bot.py wrote.
const Networks& fitted_networks();

class LookAhead {
 public:
  LookAhead(const Setting& setting, const Networks& networks)
      : setting_(setting), networks_(networks), judge_(networks.judge) {}

  void start(const Outlook& outlook, const CoinTosses& tosses);

  // A position that is reached with a chance above `horizon` is worth its own best dig, and any
  // other what the judge says. So a horizon of 1 looks one dig ahead. Throws LimitReached.
  double win_chance(Cell cell, double horizon, Budget& budget);

 private:
  struct Level {
    Level(const Setting& setting, const Networks& networks)
        : outlook(setting), shortlist(networks.shortlist) {}

    Outlook outlook;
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
    std::optional<double> judged;
  };

  bool ends(Path path) const;
  double judge(const Outlook& outlook, Path path);
  double dig(const Outlook& outlook, Cell cell, Path path, Budget& budget);
  double worth(Level& level, Path path, Budget& budget);
  double best_guess(Level& level, Path path, Budget& budget);

  const Setting& setting_;
  const Networks& networks_;
  Judge judge_;
  Surveyor surveyor_;
  std::deque<Level> levels_;
  std::unordered_map<uint64_t, Seen> seen_;
  const Outlook* real_ = nullptr;
  const CoinTosses* tosses_ = nullptr;
  double horizon_ = 1;
  double spared_ = 1;
};

}  // namespace demine::bot
