#include "opening/sizes.hpp"

#include <cstring>
#include <stdexcept>

#include "board/deal.hpp"
#include "board/flood.hpp"

namespace demine::opening {
namespace {

// One layout at a time, on which digs are tried and taken back.
class Trial {
 public:
  Trial(const Grid& grid, Position view)
      : grid_(grid),
        dealer_(grid, 0, 0, FirstClick::kAny),
        view_(view),
        layout_(grid.size()),
        position_(grid.size()) {}

  void deal(Sampler& sampler, Random& random, Budget& budget) {
    budget.spend(5 + grid_.size());
    dealer_.lay(sampler.draw(random), random, layout_);
    std::ranges::copy(view_, position_.begin());
  }

  // The first zero from `cell` on that no dig has reached, or the grid's size.
  Cell next_zero(Cell cell) const {
    for (; cell < grid_.size(); ++cell) {
      const void* zero = std::memchr(&layout_[cell], 0, layout_.size() - cell);
      if (zero == nullptr) break;
      cell = static_cast<Cell>(static_cast<const uint8_t*>(zero) - layout_.data());
      if (position_[cell] == kHidden) return cell;
    }
    return grid_.size();
  }

  bool is_zero(Cell cell) const { return layout_[cell] == 0; }

  // What a dig reveals. Its numbers are hidden again, since another opening can share them.
  std::span<const Cell> dig(Cell cell) {
    opened_.clear();
    flood(grid_, layout_, cell, position_, opened_);
    for (const Cell at : opened_) position_[at] = is_zero(at) ? 0 : kHidden;
    return opened_;
  }

 private:
  const Grid& grid_;
  Dealer dealer_;
  Position view_;
  std::vector<uint8_t> layout_;
  std::vector<uint8_t> position_;
  std::vector<Cell> opened_;
};

}  // namespace

void tally_every_cell(const Grid& grid, Position view, std::span<const int32_t> classes,
                      Sampler& sampler, uint64_t draws, Random& random, Budget& budget,
                      std::span<Tally> tallies) {
  struct Found {
    int64_t hits = 0;
    int64_t cells = 0;
  };
  std::vector<Found> found(tallies.size());
  std::vector<int32_t> hit(grid.size() + 1);
  Trial trial(grid, view);
  while (draws-- > 0) {
    trial.deal(sampler, random, budget);
    size_t hits = 0;
    for (Cell zero = trial.next_zero(0); zero < grid.size(); zero = trial.next_zero(zero + 1)) {
      const auto opened = trial.dig(zero);
      const size_t first = hits;
      // Without a branch, which would be a coin toss for each cell.
      for (const Cell cell : opened) {
        hit[hits] = classes[cell];
        hits += trial.is_zero(cell);
      }
      for (size_t at = first; at < hits; ++at) {
        ++found[hit[at]].hits;
        found[hit[at]].cells += std::ssize(opened);
      }
    }
    for (const int32_t index : std::span(hit).first(hits)) {
      tallies[index].add(static_cast<double>(found[index].hits),
                         static_cast<double>(found[index].cells));
      found[index] = {};
    }
  }
}

Tally tally_one_cell(const Grid& grid, Position view, Cell cell, Sampler& sampler, uint64_t draws,
                     Random& random, Budget& budget) {
  Tally tally;
  Trial trial(grid, view);
  while (draws-- > 0) {
    trial.deal(sampler, random, budget);
    tally.add(1, static_cast<double>(trial.dig(cell).size()));
  }
  return tally;
}

std::vector<uint8_t> given_opening(const Grid& grid, Position position, Cell cell) {
  std::vector<uint8_t> given(position.begin(), position.end());
  const auto spare = [&](Cell at) {
    if (given[at] == kKnownMine)
      throw std::invalid_argument("a neighbourhood with a mine cannot open");
    if (given[at] == kHidden) given[at] = kUnknown;
  };
  spare(cell);
  for (const Cell neighbour : grid.neighbours(cell)) spare(neighbour);
  return given;
}

}  // namespace demine::opening
