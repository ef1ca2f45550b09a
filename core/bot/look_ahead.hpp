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
      : setting_(setting), networks_(networks), judge_(networks.judge), none_(setting) {}

  // A position that is reached with a chance of at least `least_reach` is worth its own best dig,
  // up to `digs` digs in all. Any other is worth what the judge says. Throws LimitReached.
  struct Depth {
    int digs = 1;
    double least_reach = 0;
    size_t replies = 2;
    int most_safe = 3;
    double margin = 0.015;
  };

  double win_chance(const Outlook& outlook, Cell cell, double spared, Depth depth, Budget& budget);

 private:
  struct Level {
    Level(const Setting& setting, const Networks& networks)
        : outlook(setting), shortlist(networks.shortlist) {}

    Outlook outlook;
    Shortlist shortlist;
  };

  double dig(const Outlook& outlook, Cell cell, int digs, double reach, Budget& budget);
  double worth(Level& level, int digs, double reach, Budget& budget);

  const Setting& setting_;
  const Networks& networks_;
  Judge judge_;
  Surveyor surveyor_;
  const CoinTosses none_;
  std::deque<Level> levels_;
  Depth depth_;
  double spared_ = 1;
};

}  // namespace demine::bot
