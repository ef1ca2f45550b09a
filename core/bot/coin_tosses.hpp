// Future 50/50s. Half the layouts that hold one are lost whatever is played, so a guess costs less
// than its risk if it dies in those layouts.
#pragma once

#include <optional>
#include <vector>

#include "bot/twins.hpp"

namespace demine::bot {

class CoinTosses {
 public:
  explicit CoinTosses(const Setting& setting)
      : supposed_(setting), spared_(setting.grid.size(), 1) {}

  void find(const WeighedPosition& weighed, Budget& budget);
  void forget();

  // The share of the layouts that they will not cost: now, and once `cell` has proved safe.
  double spared() const { return spared_now_; }
  double spared_after(Cell cell) const { return spared_[cell]; }

  // A cell of a 50/50 that is in every layout. Nothing can resolve it, so every strategy must
  // risk it, and none loses by seeing its number first.
  std::optional<Cell> unavoidable() const { return unavoidable_; }

 private:
  TwinFinder finder_;
  WeighedPosition supposed_;
  double spared_now_ = 1;
  std::vector<double> spared_;
  std::optional<Cell> unavoidable_;
};

}  // namespace demine::bot
