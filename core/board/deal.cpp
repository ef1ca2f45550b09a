#include "board/deal.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace demine {
namespace {

bool can_show(const Grid& grid, uint8_t shown, int count) {
  return shown <= kMaxShown && (grid.meaning(shown) >> count & 1) != 0;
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

  for (int count = 0; count <= kMaxNeighbours; ++count) {
    auto& choices = shown_for_[count];
    for (uint8_t shown = 0; shown <= kMaxShown; ++shown)
      if (can_show(grid, shown, count)) choices.push_back(shown);
    if (choices.empty()) throw std::invalid_argument("a count has no number to show");
  }
}

std::span<const Cell> Dealer::choose_mines(Random& random) {
  shuffled_ = places_;
  const auto places = static_cast<uint32_t>(shuffled_.size());
  for (int laid = 0; laid < mines_; ++laid)
    std::swap(shuffled_[laid], shuffled_[laid + random.below(places - laid)]);
  return std::span(shuffled_).first(mines_);
}

void Dealer::lay(std::span<const Cell> mines, Random& random, std::span<uint8_t> layout) const {
  std::fill(layout.begin(), layout.end(), uint8_t{0});
  for (const Cell mine : mines)
    for (const Cell neighbour : grid_.neighbours(mine)) ++layout[neighbour];
  for (const Cell mine : mines) layout[mine] = kMine;
  if (grid_.is_truthful()) return;
  for (uint8_t& code : layout)
    if (code != kMine) code = show(code, random);
}

void Dealer::move_mine(Cell from, Cell to, Random& random, std::span<uint8_t> layout) const {
  layout[to] = kMine;
  layout[from] = show(mines_around(grid_, layout, from), random);
  for (const Cell changed : {from, to}) {
    for (const Cell cell : grid_.neighbours(changed)) {
      if (layout[cell] == kMine) continue;
      const int count = mines_around(grid_, layout, cell);
      if (!can_show(grid_, layout[cell], count)) layout[cell] = show(count, random);
    }
  }
}

uint8_t Dealer::show(int count, Random& random) const {
  const auto& choices = shown_for_[count];
  return choices[choices.size() == 1 ? 0 : random.below(static_cast<uint32_t>(choices.size()))];
}

int mines_around(const Grid& grid, std::span<const uint8_t> layout, Cell cell) {
  int count = 0;
  for (const Cell neighbour : grid.neighbours(cell)) count += layout[neighbour] == kMine;
  return count;
}

Cell first_wrong_number(const Grid& grid, std::span<const uint8_t> layout) {
  for (Cell cell = 0; cell < grid.size(); ++cell)
    if (layout[cell] != kMine && !can_show(grid, layout[cell], mines_around(grid, layout, cell)))
      return cell;
  return -1;
}

}  // namespace demine
