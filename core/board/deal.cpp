#include "board/deal.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace demine {
namespace {

bool can_show(const Grid& grid, uint8_t shown, int sum) {
  return shown <= kMaxShown && (grid.meaning(shown) >> sum & 1) != 0;
}

}  // namespace

Dealer::Dealer(const Grid& grid, int mines, Cell start, FirstClick first_click)
    : grid_(grid), mines_(mines) {
  if (start < 0 || start >= grid.size()) throw std::invalid_argument("the start is off the grid");
  places_.resize(grid.size());
  std::iota(places_.begin(), places_.end(), 0);
  const auto spare = [&](Cell cell) { places_.erase(std::ranges::lower_bound(places_, cell)); };
  if (first_click != FirstClick::kAny) spare(start);
  if (first_click == FirstClick::kOpening) std::ranges::for_each(grid.neighbours(start), spare);
  if (mines < 0 || mines > std::ssize(places_)) throw std::invalid_argument("the mines do not fit");

  if (grid.is_truthful()) return;
  for (int sum = 0; sum <= kMaxShown; ++sum)
    for (uint8_t shown = 0; shown <= kMaxShown; ++shown)
      if (can_show(grid, shown, sum)) shown_for_[sum].push_back(shown);
}

std::span<const Cell> Dealer::choose_mines(Random& random) {
  if (grid_.has_laws()) throw std::invalid_argument("a shuffle does not obey laws");
  return shuffle(random);
}

std::span<const Cell> Dealer::shuffle(Random& random) {
  shuffled_ = places_;
  const auto places = static_cast<uint32_t>(shuffled_.size());
  for (int laid = 0; laid < mines_; ++laid)
    std::swap(shuffled_[laid], shuffled_[laid + random.below(places - laid)]);
  return std::span(shuffled_).first(mines_);
}

void Dealer::lay(std::span<const Cell> mines, Random& random, std::span<uint8_t> layout) const {
  lay_sums(grid_, mines, layout);
  if (grid_.is_truthful()) return;
  for (uint8_t& code : layout)
    if (code != kMine) code = show(code, random);
}

void Dealer::move_mine(Cell from, Cell to, Random& random, std::span<uint8_t> layout) const {
  layout[to] = kMine;
  layout[from] = show(sum_around(grid_, layout, from), random);
  for (const Cell changed : {from, to}) {
    for (const Cell cell : grid_.neighbours(changed)) {
      if (layout[cell] == kMine) continue;
      const int sum = sum_around(grid_, layout, cell);
      if (!can_show(grid_, layout[cell], sum)) layout[cell] = show(sum, random);
    }
  }
}

uint8_t Dealer::show(int sum, Random& random) const {
  if (grid_.is_truthful()) return static_cast<uint8_t>(sum);
  const auto& choices = shown_for_[sum];
  return choices[choices.size() == 1 ? 0 : random.below(static_cast<uint32_t>(choices.size()))];
}

int sum_around(const Grid& grid, std::span<const uint8_t> layout, Cell cell) {
  int sum = 0;
  for (const Cell other : grid.neighbours(cell))
    sum += (layout[other] == kMine) * grid.weight(other);
  return std::abs(sum);
}

void lay_sums(const Grid& grid, std::span<const Cell> mines, std::span<uint8_t> layout) {
  std::fill(layout.begin(), layout.end(), uint8_t{0});
  for (const Cell mine : mines) {
    const auto weight = static_cast<uint8_t>(grid.weight(mine));
    for (const Cell neighbour : grid.neighbours(mine)) layout[neighbour] += weight;
  }
  if (grid.is_weighted())
    for (uint8_t& sum : layout) sum = static_cast<uint8_t>(std::abs(static_cast<int8_t>(sum)));
  for (const Cell mine : mines) layout[mine] = kMine;
}

Sum first_wrong_sum(const Grid& grid, std::span<const uint8_t> layout) {
  for (Cell cell = 0; cell < grid.size(); ++cell)
    if (layout[cell] != kMine && !can_show(grid, layout[cell], sum_around(grid, layout, cell)))
      return cell;
  for (Sum law = grid.size(); law < grid.sum_count(); ++law) {
    int tally = 0;
    const int8_t* weight = grid.weights_of(law).data();
    for (const Cell cell : grid.cells_of(law)) tally += (layout[cell] == kMine) == (*weight++ > 0);
    if ((grid.allowed(law, layout) >> tally & 1) == 0) return law;
  }
  return -1;
}

}  // namespace demine
