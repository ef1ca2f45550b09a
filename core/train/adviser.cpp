#include "train/adviser.hpp"

#include <algorithm>
#include <cstring>
#include <stdexcept>

#include "board/within.hpp"

namespace demine::train {

Bot::Bot(const Grid& grid, int mines, bot::Level level, bot::Memory& memory)
    : setting_{grid, mines},
      guesser_(setting_, bot::effort_for(level), bot::fitted_networks()),
      memory_(memory) {}

Adviser::Adviser(Bot& bot)
    : bot_(bot), known_(bot.setting_.grid.size(), kHidden), chances_(known_.size()) {}

void Adviser::forget() {
  std::ranges::fill(known_, kHidden);
  numbers_.clear();
  observed_ = 0;
  is_stale_ = true;
}

void Adviser::observe(Position position, std::span<const Cell> opened) {
  const auto fresh = opened.subspan(std::exchange(observed_, opened.size()));
  for (const Cell cell : fresh) is_stale_ |= std::exchange(known_[cell], position[cell]) == kHidden;
  // A cell that was known to be safe, with no undecided neighbour, changes no chance.
  for (const Cell cell : fresh) {
    bool tells = false;
    for (const Cell other : bot_.setting_.grid.neighbours(cell)) tells |= known_[other] == kHidden;
    if (tells) numbers_.push_back(cell);
    is_stale_ |= tells;
  }
}

bool Adviser::weigh(uint64_t limit, Budget& budget) {
  if (!is_stale_) return true;
  budget.spend(known_.size() / 16 + 4 * numbers_.size());
  bot_.constraints_.build(bot_.setting_.grid, known_, numbers_);
  is_stale_ = !within(limit, budget, [&](Budget& own) {
    if (!bot_.odds_.weigh(bot_.constraints_, *bot_.setting_.mines, own))
      throw std::logic_error("no layout fits a position from a game");
  });
  if (is_stale_) return false;
  bot_.odds_.fill(bot_.constraints_, known_, chances_);
  keep_proofs();
  return true;
}

void Adviser::keep_proofs() {
  const Constraints& constraints = bot_.constraints_;
  const auto is_certain = [](double chance) { return chance == 0 || chance == 1; };
  const auto settle = [&](Cell cell) {
    if (is_certain(chances_[cell])) known_[cell] = chances_[cell] == 0 ? kUnknown : kKnownMine;
  };
  for (const Group& group : constraints.groups())
    for (const Cell cell : group.cells) settle(cell);
  if (constraints.interior_size() > 0 && is_certain(bot_.odds_.interior_chance()))
    for (Cell cell = 0; cell < std::ssize(known_); ++cell)
      if (known_[cell] == kHidden) settle(cell);

  numbers_.clear();
  for (const Clue& clue : constraints.clues())
    if (!std::all_of(clue.groups.begin(), clue.groups.end(),
                     [&](int32_t group) { return is_certain(bot_.odds_.chance(group)); }))
      numbers_.push_back(clue.cell);
}

std::optional<Cell> Adviser::safe_cell() const {
  const void* const found = std::memchr(known_.data(), kUnknown, known_.size());
  if (found == nullptr) return {};
  return static_cast<Cell>(static_cast<const uint8_t*>(found) - known_.data());
}

Cell Adviser::move(Budget& budget) {
  if (const auto safe = safe_cell()) return *safe;
  return bot_.memory_.recall_or(known_, [&] { return bot_.guesser_.guess(known_, budget); }).cell;
}

}  // namespace demine::train
