#include "bot/twins.hpp"

#include <algorithm>

#include "board/random.hpp"

namespace demine::bot {
namespace {

constexpr double kRarestSwap = 0.003;
constexpr size_t kMostSwaps = 10;
constexpr int kMostMoved = 8;

// With more undecided cells around them, moved mines need too many others to hide them.
int most_around_cell(const Grid& grid) { return std::max(6, grid.most_neighbours() - 2); }
constexpr int kMostWitnesses = 4;

}  // namespace

void TwinFinder::Changes::add(Cell cell, int by) {
  int at = 0;
  while (at < size_ && changes_[at].cell != cell) ++at;
  if (at == size_)
    changes_.at(size_++) = {cell, by};
  else if ((changes_[at].by += by) == 0)
    changes_[at] = changes_[--size_];
}

int TwinFinder::Changes::of(Cell cell) const {
  for (const Change change : *this)
    if (change.cell == cell) return change.by;
  return 0;
}

std::span<const search::Swap> TwinFinder::likely_swaps(const WeighedPosition& weighed,
                                                       Budget& budget) {
  weighed_ = &weighed;
  swaps_.clear();
  names_.clear();
  if (weighed.grid().has_laws()) return {};  // which a swap could break
  list_shifts();
  for (size_t shift = 0; shift < shifts_.size(); ++shift) grow(shifts_[shift], shift + 1, budget);
  std::ranges::stable_sort(swaps_, std::greater(), &search::Swap::chance);
  return std::span(swaps_).first(std::min(swaps_.size(), kMostSwaps));
}

// A mine may shift to a neighbour, or to another cell beside one of its numbers.
void TwinFinder::list_shifts() {
  const Grid& grid = weighed_->grid();
  const Constraints& constraints = weighed_->constraints();
  movable_.clear();
  shifts_.clear();
  is_movable_.assign(grid.size(), false);
  const auto consider = [&](Cell cell) {
    const auto is_undecided = [&](Cell at) { return weighed_->is_undecided(at); };
    if (is_movable_[cell] || !is_undecided(cell) || weighed_->setting().is_unseen(cell) ||
        std::ranges::count_if(grid.neighbours(cell), is_undecided) > most_around_cell(grid))
      return;
    is_movable_[cell] = true;
    movable_.push_back(cell);
  };
  for (const Group& group : constraints.groups()) {
    for (const Cell cell : group.cells) {
      consider(cell);
      for (const Cell other : grid.neighbours(cell))
        if (weighed_->is_interior(other)) consider(other);
    }
  }
  std::vector<Cell> partners;
  for (const Cell from : movable_) {
    partners.clear();
    const auto pair_with = [&](Cell to, bool share_clue) {
      if (to <= from || !is_movable_[to] || std::ranges::count(partners, to) != 0) return;
      partners.push_back(to);
      add_shift(from, to, share_clue);
    };
    if (const int32_t own = constraints.group_of(from); own != Constraints::kNoGroup)
      for (const int32_t clue : constraints.groups()[own].clues)
        for (const int32_t group : constraints.clues()[clue].groups)
          for (const Cell to : constraints.groups()[group].cells) pair_with(to, true);
    for (const Cell to : grid.neighbours(from)) pair_with(to, false);
  }
}

void TwinFinder::add_shift(Cell from, Cell to, bool share_clue) {
  Draft shift;
  const double one = weighed_->chance(from), other = weighed_->chance(to);
  shift.chance = std::min(one, other) * (share_clue ? 1 : 1 - std::max(one, other));
  for (const auto& [cell, by] : {std::pair(from, -1), std::pair(to, 1)}) {
    shift.moved.add(cell, by);
    for (const Cell witness : weighed_->grid().neighbours(cell)) {
      const uint8_t code = weighed_->position()[witness];
      if (code != kKnownMine && code != kUnknown && witness != from && witness != to)
        shift.noticed.add(witness, by * weighed_->grid().weight(cell));
    }
  }
  if (shift.chance >= kRarestSwap && hidden_witnesses(shift) <= kMostWitnesses)
    shifts_.push_back(shift);
}

int TwinFinder::hidden_witnesses(const Draft& draft) const {
  int count = 0;
  for (const auto [cell, by] : draft.noticed) count += weighed_->position()[cell] == kHidden;
  return count;
}

// Keeps the draft, then tries each further shift that blinds the witness least likely to be a mine.
void TwinFinder::grow(const Draft& draft, size_t first_shift, Budget& budget) {
  keep_if_likely(draft);
  if (draft.noticed.size() == 0 || draft.moved.size() == kMostMoved) return;
  budget.spend(shifts_.size() - first_shift);
  const auto [witness, noticed] = *std::ranges::min_element(
      draft.noticed, {}, [&](auto change) { return weighed_->chance(change.cell); });
  for (const Draft& shift : std::span(shifts_).subspan(first_shift)) {
    const int offset = shift.noticed.of(witness);
    const auto is_moved = [&](auto change) { return draft.moved.of(change.cell) != 0; };
    if (std::abs(offset) != std::abs(noticed) || std::ranges::any_of(shift.moved, is_moved))
      continue;
    const int sign = offset == noticed ? -1 : 1;
    Draft next = draft;
    // Where a number ties the shifts together, they are far likelier than by chance.
    next.chance *= shift.chance * (weighed_->position()[witness] == kHidden ? 1 : 2);
    for (const auto [cell, by] : shift.moved) {
      next.moved.add(cell, sign * by);
      if (const int seen = next.noticed.of(cell)) next.noticed.add(cell, -seen);
    }
    for (const auto [cell, by] : shift.noticed)
      if (next.moved.of(cell) == 0) next.noticed.add(cell, sign * by);
    if (next.chance >= kRarestSwap && next.noticed.size() <= weighed_->grid().most_neighbours() &&
        hidden_witnesses(next) <= kMostWitnesses)
      grow(next, first_shift, budget);
  }
}

void TwinFinder::keep_if_likely(const Draft& draft) {
  double chance = draft.chance;
  for (const auto [cell, by] : draft.noticed) chance *= weighed_->chance(cell);
  if (chance < kRarestSwap) return;
  // A swap run backwards is the same swap.
  uint64_t name = 0;
  for (const auto [cell, by] : draft.moved) name += by * scramble(cell + 1);
  name = std::min(name, -name);
  if (std::ranges::count(names_, name) != 0) return;
  names_.push_back(name);
  search::Swap& swap = swaps_.emplace_back(search::Swap{{}, {}, {}, chance});
  for (const auto [cell, by] : draft.moved) (by < 0 ? swap.from : swap.to).push_back(cell);
  for (const auto [cell, by] : draft.noticed) swap.walls.push_back(cell);
}

}  // namespace demine::bot
