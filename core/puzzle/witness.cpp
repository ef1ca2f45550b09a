#include "puzzle/witness.hpp"

#include <algorithm>

#include "generate/law_dealer.hpp"

namespace demine::puzzle {
namespace {

// A move that adds n to the breach is taken once in 2^(n * coldness) times. Rules differ in the
// coldness that suits them, so it goes round.
constexpr int kWarmest = 2;
constexpr int kColdnesses = 5;
constexpr int kMovesPerCell = 32;  // at each coldness
constexpr int kPartnerTries = 8;

// Guesses every hidden cell, and then changes cells of the sums that fail.
class Walk {
 public:
  Walk(const Grid& grid, Position position, Random& random)
      : grid_(grid),
        position_(position),
        random_(random),
        cells_(position.begin(), position.end()),
        allowed_(grid.sum_count(), up_to(kMaxTally)),
        tallies_(grid.sum_count()),
        is_listed_(grid.sum_count()) {}

  // False if the total or some sum cannot be met, whatever the other cells are.
  bool begin(std::optional<int> total) {
    for (Cell cell = 0; cell < grid_.size(); ++cell)
      if (position_[cell] == kHidden) hidden_.push_back(cell);
    const auto room = static_cast<int>(hidden_.size());
    int left =
        total ? *total - static_cast<int>(std::ranges::count(position_, kKnownMine)) : room / 3;
    if (left < 0 || left > room) return false;
    for (int at = 0; at < room; ++at) {
      const bool is_mine = static_cast<int>(random_.below(room - at)) < left;
      cells_[hidden_[at]] = is_mine ? kKnownMine : kUnknown;
      left -= is_mine;
    }
    for (Sum sum = 0; sum < grid_.sum_count(); ++sum) {
      if (grid_.is_law(sum) || position_[sum] <= kMaxShown)
        allowed_[sum] = grid_.allowed(sum, position_);
      bool can_change = false;
      for (size_t at = 0; const Cell cell : grid_.cells_of(sum)) {
        const int weight = grid_.weights_of(sum)[at++];
        if ((cells_[cell] == kKnownMine) == (weight > 0)) tallies_[sum] += std::abs(weight);
        can_change |= position_[cell] == kHidden;
      }
      if (allowed_[sum] == 0 || (breach(sum) > 0 && !can_change)) return false;
      list(sum);
    }
    return true;
  }

  std::vector<uint8_t> mend(bool keeps_total, Budget& budget) {
    for (uint64_t moves = 0; !failing_.empty(); ++moves) {
      budget.spend(20);
      Sum& sum = failing_[random_.below(static_cast<uint32_t>(failing_.size()))];
      if (breach(sum) == 0) {
        is_listed_[sum] = false;
        sum = failing_.back();
        failing_.pop_back();
        continue;
      }
      const Cell cell = any_of(grid_.cells_of(sum));
      if (position_[cell] != kHidden) continue;
      const std::optional<Cell> partner = partner_of(cell);
      if (keeps_total && !partner) continue;
      const bool trades = partner && (keeps_total || random_.below(2));
      const auto change = [&] {
        const int added = toggle(cell);
        return trades ? added + toggle(*partner) : added;
      };
      const auto turn = static_cast<int>(moves / (kMovesPerCell * hidden_.size()) % kColdnesses);
      const int odds = std::min(63, change() * (kWarmest + turn));
      if (odds > 0 && random_.next() >> (64 - odds) != 0) change();
    }
    return cells_;
  }

 private:
  int breach(Sum sum) const { return generate::distance_to(allowed_[sum], tallies_[sum]); }

  int32_t any_of(std::span<const int32_t> items) {
    return items[random_.below(static_cast<uint32_t>(items.size()))];
  }

  // A cell that is guessed the other way: in one of the same sums, or anywhere.
  std::optional<Cell> partner_of(Cell cell) {
    const bool is_near = random_.below(2);
    for (int tries = 0; tries < kPartnerTries; ++tries) {
      const Cell other = any_of(is_near ? grid_.cells_of(any_of(grid_.sums_over(cell))) : hidden_);
      if (position_[other] == kHidden && cells_[other] != cells_[cell]) return other;
    }
    return {};
  }

  // Returns what that adds to the breach.
  int toggle(Cell cell) {
    const int sign = cells_[cell] == kKnownMine ? -1 : 1;
    cells_[cell] = sign > 0 ? kKnownMine : kUnknown;
    int added = 0;
    for (size_t at = 0; const Sum sum : grid_.sums_over(cell)) {
      added -= breach(sum);
      tallies_[sum] += sign * grid_.weights_over(cell)[at++];
      added += breach(sum);
      list(sum);
    }
    return added;
  }

  void list(Sum sum) {
    if (is_listed_[sum] || breach(sum) == 0) return;
    is_listed_[sum] = true;
    failing_.push_back(sum);
  }

  const Grid& grid_;
  const Position position_;
  Random& random_;
  std::vector<Cell> hidden_;
  std::vector<uint8_t> cells_;
  std::vector<CountSet> allowed_;
  std::vector<int> tallies_;
  std::vector<Sum> failing_;  // and some that have been mended since
  std::vector<uint8_t> is_listed_;
};

}  // namespace

std::optional<std::vector<uint8_t>> find_witness(const Grid& grid, Position position,
                                                 std::optional<int> total, Random& random,
                                                 Budget& budget) {
  Walk walk(grid, position, random);
  if (!walk.begin(total)) return {};
  return walk.mend(total.has_value(), budget);
}

}  // namespace demine::puzzle
