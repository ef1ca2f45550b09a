#include "bot/coin_tosses.hpp"

#include <algorithm>

namespace demine::bot {

void CoinTosses::forget() {
  spared_now_ = 1;
  std::ranges::fill(spared_, 1);
  unavoidable_.reset();
}

void CoinTosses::find(const Outlook& outlook, Budget& budget) {
  forget();
  for (const search::Swap& swap : finder_.likely_swaps(outlook, budget)) {
    supposed_.assign(outlook);
    for (const Cell cell : swap.walls) supposed_.set(cell, kFlag);
    for (const Cell cell : swap.from) supposed_.set(cell, kFlag);
    for (const Cell cell : swap.to) supposed_.set(cell, kUnknown);
    if (!supposed_.weigh(budget)) continue;
    // Each of these layouts has a twin, and one of the two will be lost. A dig that is a mine in
    // either twin has paid for that loss.
    const double lost = supposed_.share_of(outlook);
    spared_now_ *= 1 - lost;
    for (Cell cell = 0; cell < outlook.grid().size(); ++cell)
      if (supposed_.position()[cell] == kHidden && outlook.is_undecided(cell))
        spared_[cell] *=
            std::max(0.5, 1 - lost * (1 - supposed_.chance(cell)) / (1 - outlook.chance(cell)));
    if (lost > 0.49 && is_certain_pair(outlook, swap, budget)) {
      unavoidable_ = swap.from[0];
      return;
    }
  }
}

// Whether every layout has one mine in two cells that no other cell can tell apart.
bool CoinTosses::is_certain_pair(const Outlook& outlook, const search::Swap& swap, Budget& budget) {
  const auto can_both_be = [&](uint8_t code) {
    supposed_.assign(outlook);
    supposed_.set(swap.from[0], code);
    supposed_.set(swap.to[0], code);
    return supposed_.weigh(budget);
  };
  return swap.from.size() == 1 && swap.walls.empty() && !can_both_be(kFlag) &&
         !can_both_be(kUnknown);
}

}  // namespace demine::bot
