#include "bot/coin_tosses.hpp"

#include <algorithm>

#include "pockets/coin_toss.hpp"

namespace demine::bot {

void CoinTosses::forget() {
  spared_now_ = 1;
  std::ranges::fill(spared_, 1);
  unavoidable_.reset();
}

void CoinTosses::find(const WeighedPosition& weighed, Budget& budget) {
  forget();
  for (const search::Swap& swap : finder_.likely_swaps(weighed, budget)) {
    supposed_.assign(weighed);
    for (const Cell cell : swap.walls) supposed_.set(cell, kKnownMine);
    for (const Cell cell : swap.from) supposed_.set(cell, kKnownMine);
    for (const Cell cell : swap.to) supposed_.set(cell, kUnknown);
    if (!supposed_.weigh(budget)) continue;
    // Each of these layouts has a twin, and one of the two will be lost. A dig that is a mine in
    // either twin has paid for that loss.
    const double lost = supposed_.share_of(weighed);
    spared_now_ *= 1 - lost;
    for (Cell cell = 0; cell < weighed.grid().size(); ++cell)
      if (supposed_.position()[cell] == kHidden && weighed.is_undecided(cell))
        spared_[cell] *=
            std::max(0.5, 1 - lost * (1 - supposed_.chance(cell)) / (1 - weighed.chance(cell)));
    if (lost > 0.49 && swap.from.size() == 1 && swap.walls.empty() &&
        pockets::is_coin_toss(weighed, swap.from, budget)) {
      unavoidable_ = swap.from[0];
      return;
    }
  }
}

}  // namespace demine::bot
