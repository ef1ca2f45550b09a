#include "count/weighed_position.hpp"

#include <algorithm>
#include <stdexcept>

#include "board/within.hpp"

namespace demine {
namespace {

constexpr uint64_t kTangledWork = 20'000'000;

}  // namespace

void WeighedPosition::observe(Position position) {
  assign(position, {});
  for (Cell cell = 0; cell < grid_.size(); ++cell)
    if (position[cell] <= kMaxShown && has_hidden_neighbour(cell)) numbers_.push_back(cell);
  for (Sum law = grid_.size(); law < grid_.sum_count(); ++law) numbers_.push_back(law);
}

bool WeighedPosition::has_hidden_neighbour(Sum sum) const {
  bool found = false;
  for (const Cell other : grid_.cells_of(sum)) found |= cells_[other] == kHidden;
  return found;
}

void WeighedPosition::assign(Position position, std::span<const Cell> numbers) {
  cells_.assign(position.begin(), position.end());
  numbers_.assign(numbers.begin(), numbers.end());
}

void WeighedPosition::set(Cell cell, uint8_t code) {
  if (code <= kMaxShown && cells_[cell] > kMaxShown) numbers_.push_back(cell);
  cells_[cell] = code;
}

bool WeighedPosition::weigh(Budget& budget) {
  budget.spend(cells_.size() / 16 + 4 * numbers_.size());
  constraints_.build(grid_, cells_, numbers_);
  if (!(setting_.mines ? odds_.weigh(constraints_, *setting_.mines, budget)
                       : odds_.weigh_by_density(constraints_, setting_.density, budget)))
    return false;
  odds_.fill(constraints_, cells_, chances_);
  return true;
}

bool WeighedPosition::weigh_or_estimate(Budget& budget) {
  const auto attempt = [&](Budget& own) {
    if (!weigh(own)) throw std::invalid_argument("no layout fits the position");
  };
  if (within(kTangledWork, budget, attempt)) return true;
  // The lowest numbers are kept, since the safest cells are beside them.
  std::ranges::sort(numbers_, {}, [&](Sum sum) {
    return std::pair(grid_.is_law(sum) ? kHidden : cells_[sum], sum);
  });
  do numbers_.resize(numbers_.size() / 2);
  while (!numbers_.empty() && !within(kTangledWork, budget, attempt));
  if (numbers_.empty()) attempt(budget);
  return false;
}

double WeighedPosition::layouts() const {
  if (setting_.mines) return ratio(odds_.layouts(), Wide(1));
  double count = 1;
  for (const double chance : chances_) count *= 1 + 4 * chance * (1 - chance);
  return count;
}

double WeighedPosition::share_of(const WeighedPosition& whole) const {
  double share = ratio(odds_.layouts(), whole.odds_.layouts());
  if (setting_.mines) return share;
  // A count by density weighs only the cells that are still hidden.
  const int proved = constraints_.known_mines() - whole.constraints_.known_mines();
  const int supposed = whole.constraints_.hidden_count() - constraints_.hidden_count();
  for (int cell = 0; cell < supposed; ++cell)
    share *= cell < proved ? setting_.density : 1 - setting_.density;
  return share;
}

bool WeighedPosition::mark_proved_mines() {
  bool has_flagged = false;
  for (Cell cell = 0; cell < grid_.size(); ++cell) {
    if (cells_[cell] != kHidden || chances_[cell] < 1) continue;
    cells_[cell] = kKnownMine;
    has_flagged = true;
  }
  if (has_flagged) std::erase_if(numbers_, [&](Cell cell) { return !has_hidden_neighbour(cell); });
  return has_flagged;
}

}  // namespace demine
