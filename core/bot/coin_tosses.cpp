#include "bot/coin_tosses.hpp"

#include <algorithm>

#include "search/swaps.hpp"

namespace demine::bot {
namespace {

constexpr double kRarestSwap = 0.003;
constexpr size_t kMostSwaps = 12;

// A cell with more undecided neighbours needs too many mines around it to be in a likely 50/50.
constexpr int kMostWitnesses = 5;

std::vector<search::Swap> likely_swaps(const Outlook& outlook) {
  const Grid& grid = outlook.grid();
  std::vector<Cell> cells;
  std::vector<int> site_of(grid.size(), -1);
  const auto site = [&](Cell cell) {
    if (site_of[cell] < 0) {
      site_of[cell] = static_cast<int>(cells.size());
      cells.push_back(cell);
    }
    return site_of[cell];
  };
  const auto consider = [&](Cell cell) {
    const auto is_undecided = [&](Cell at) { return outlook.is_undecided(at); };
    if (is_undecided(cell) && !outlook.setting().is_unseen(cell) && std::ranges::count_if(grid.neighbours(cell), is_undecided) <= kMostWitnesses)
      site(cell);
  };
  for (const Group& group : outlook.constraints().groups()) {
    for (const Cell cell : group.cells) {
      consider(cell);
      for (const Cell other : grid.neighbours(cell))
        if (outlook.is_interior(other)) consider(other);
    }
  }
  // The sites after these can only be walls.
  const auto movable = static_cast<int>(cells.size());
  std::vector<ShortList> seen_by(movable);
  for (int index = 0; index < movable; ++index)
    for (const Cell other : grid.neighbours(cells[index]))
      if (outlook.position()[other] != kFlag) seen_by[index].push_back(site(other));
  seen_by.resize(cells.size());
  std::vector<double> chances;
  for (const Cell cell : cells) chances.push_back(outlook.chance(cell));

  std::vector<search::Swap> swaps = search::find_swaps(seen_by, chances, kRarestSwap);
  std::erase_if(swaps, [&](const search::Swap& swap) {
    return std::max(std::ranges::max(swap.from), std::ranges::max(swap.to)) >= movable;
  });
  swaps.resize(std::min(swaps.size(), kMostSwaps));
  for (search::Swap& swap : swaps)
    for (auto* sites : {&swap.from, &swap.to, &swap.walls})
      for (int& index : *sites) index = cells[index];
  return swaps;
}

}  // namespace

void CoinTosses::forget() {
  spared_now_ = 1;
  std::ranges::fill(spared_, 1);
  unavoidable_.reset();
}

void CoinTosses::find(const Outlook& outlook, Budget& budget) {
  forget();
  for (const search::Swap& swap : likely_swaps(outlook)) {
    supposed_.assign(outlook);
    for (const Cell cell : swap.walls) supposed_.set(cell, kFlag);
    for (const Cell cell : swap.from) supposed_.set(cell, kFlag);
    for (const Cell cell : swap.to) supposed_.set(cell, kUnknown);
    if (!supposed_.weigh(budget)) continue;
    // Each of these layouts has a twin, and one of the two will be lost.
    const double lost = supposed_.share_of(outlook);
    spared_now_ *= 1 - lost;
    for (Cell cell = 0; cell < outlook.grid().size(); ++cell)
      if (supposed_.position()[cell] == kHidden && outlook.is_undecided(cell))
        spared_[cell] *= 1 - lost * (1 - supposed_.chance(cell)) / (1 - outlook.chance(cell));
    if (lost > 0.5 - 1e-9 && !unavoidable_) unavoidable_ = std::min(swap.from[0], swap.to[0]);
  }
}

}  // namespace demine::bot
