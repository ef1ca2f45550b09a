// The chance of winning by a dig: over each number that it could show, the exact chance of that
// number times the worth of the position that follows.
#pragma once

#include <deque>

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

  // A position that is reached with a chance above `horizon` is worth its own best dig, and any
  // other what the judge says. So a horizon of 1 looks one dig ahead. Throws LimitReached.
  double win_chance(const Outlook& outlook, const CoinTosses& tosses, Cell cell, double horizon,
                    Budget& budget);

 private:
  struct Level {
    Level(const Setting& setting, const Networks& networks)
        : outlook(setting), shortlist(networks.shortlist) {}

    Outlook outlook;
    Shortlist shortlist;
  };

  // The way from the real position to a supposed one.
  struct Path {
    size_t digs = 0;
    double reach = 1;        // its chance
    bool is_glance = false;  // it ends here, however likely
  };

  double dig(const Outlook& outlook, Cell cell, Path path, Budget& budget);
  double worth(Level& level, Path path, Budget& budget);
  double best_guess(Level& level, Path path, Budget& budget);

  const Setting& setting_;
  const Networks& networks_;
  Judge judge_;
  Surveyor surveyor_;
  std::deque<Level> levels_;
  const CoinTosses* tosses_ = nullptr;
  double horizon_ = 1;
  double spared_ = 1;
};

}  // namespace demine::bot
