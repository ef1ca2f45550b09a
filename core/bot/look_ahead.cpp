#include "bot/look_ahead.hpp"

#include "bot/weights.hpp"

namespace demine::bot {
namespace {

// The highest numbers, when they are this rare together, are taken to be worth the last one tried.
constexpr double kNegligible = 0.004;

}  // namespace

const Networks& fitted_networks() { return kFitted; }

double LookAhead::win_chance(const Outlook& outlook, Cell cell, double spared, Depth depth,
                             Budget& budget) {
  while (std::ssize(levels_) < depth.digs) levels_.emplace_back(setting_, networks_);
  depth_ = depth;
  spared_ = spared;
  return dig(outlook, cell, 1, 1, budget);
}

double LookAhead::dig(const Outlook& outlook, Cell cell, int digs, double reach, Budget& budget) {
  int least = 0, most = 0;
  for (const Cell other : setting_.grid.neighbours(cell)) {
    least += outlook.chance(other) == 1;
    most += outlook.chance(other) > 0;
  }
  Level& next = levels_[digs - 1];
  next.outlook.assign(outlook);
  double unseen = 1 - outlook.chance(cell), wins = 0, last = 0;
  const double negligible = kNegligible * unseen;
  for (int shown = least; shown <= most && unseen > negligible; ++shown) {
    next.outlook.set(cell, static_cast<uint8_t>(shown));
    if (!next.outlook.weigh(budget)) continue;
    const double share = next.outlook.share_of(outlook);
    last = worth(next, digs, reach * share, budget);
    wins += share * last;
    unseen -= share;
  }
  return wins + unseen * last;
}

double LookAhead::worth(Level& level, int digs, double reach, Budget& budget) {
  const Outlook& outlook = level.outlook;
  if (digs == depth_.digs || reach <= depth_.least_reach || outlook.layouts() < 1.5)
    return judge_.win_chance(outlook, spared_);

  surveyor_.start(outlook);
  int telling = 0;
  Candidate safe{0, -1};
  for (Cell cell = 0; cell < setting_.grid.size(); ++cell) {
    if (!outlook.is_safe(cell)) continue;
    const Surroundings around = surveyor_.around(cell);
    if (!around.may_tell()) continue;
    if (++telling > depth_.most_safe) return judge_.win_chance(outlook, spared_);
    if (around.chance_to_decide() > safe.score) safe = {cell, around.chance_to_decide()};
  }
  if (telling > 0) return dig(outlook, safe.cell, digs + 1, reach, budget);

  // The replies are told apart by a glance, and only the best is followed further.
  const auto replies = leaders(level.shortlist.pick(outlook, none_), depth_.replies, depth_.margin);
  if (replies.empty()) return judge_.win_chance(outlook, spared_);  // the rest is past a cut side
  if (replies.size() > 1) {
    for (Candidate& reply : replies) reply.score = dig(outlook, reply.cell, digs + 1, 0, budget);
    sort_by_score(replies);
    if (digs + 1 == depth_.digs || reach * 0.4 < depth_.least_reach) return replies[0].score;
  }
  return dig(outlook, replies[0].cell, digs + 1, reach, budget);
}

}  // namespace demine::bot
