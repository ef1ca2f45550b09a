#include "count/odds.hpp"

#include <algorithm>
#include <limits>

namespace demine {
namespace {

template <class Number>
double chance_of(const Number& mine, const Number& safe) {
  if (is_zero(mine)) return 0;
  if (is_zero(safe)) return 1;
  Number either = mine;
  either += safe;
  return std::clamp(ratio(mine, either), std::numeric_limits<double>::min(), 1 - 0x1p-53);
}

}  // namespace

bool Odds::weigh(const Constraints& constraints, int total, Budget& budget, Detail detail) {
  const auto weigh_with = [&](auto& counter) {
    if (!counter.count(constraints, total, budget, detail)) return false;
    if (detail == Detail::kEveryGroup) read(constraints, counter);
    return true;
  };
  is_wide_ = constraints.hidden_count() > kMaxCellsForDouble;
  return is_wide_ ? weigh_with(wide_) : weigh_with(narrow_);
}

bool Odds::weigh_by_density(const Constraints& constraints, double density, Budget& budget) {
  is_wide_ = true;
  wide_.set_cell_weights(Wide(density), Wide(1 - density));
  if (!wide_.count(constraints, std::nullopt, budget)) return false;
  read(constraints, wide_);
  interior_chance_ = density;
  return true;
}

double Odds::share(int32_t group, int mines) const {
  return is_wide_ ? ratio(wide_.layouts_with(group, mines), wide_.layouts())
                  : ratio(narrow_.layouts_with(group, mines), narrow_.layouts());
}

void Odds::fill(const Constraints& constraints, Position position,
                std::span<double> chances) const {
  std::array<double, kMine + 1> by_code{};
  by_code[kHidden] = interior_chance_;
  by_code[kKnownMine] = 1;
  for (size_t cell = 0; cell < position.size(); ++cell) chances[cell] = by_code[position[cell]];
  for (size_t group = 0; group < chances_.size(); ++group)
    for (const Cell cell : constraints.groups()[group].cells) chances[cell] = chances_[group];
}

template <class Number>
void Odds::read(const Constraints& constraints, const Counter<Number>& counter) {
  const Sweep& sweep = counter.sweep();
  chances_.resize(constraints.groups().size());
  for (int32_t group = 0; group < std::ssize(chances_); ++group) {
    const int size = constraints.groups()[group].cells.size();
    if (sweep.is_settled(group)) {
      chances_[group] = static_cast<double>(sweep.least(group)) / size;
      continue;
    }
    Number mine{};
    Number safe{};
    for (int mines = sweep.least(group); mines <= sweep.most(group); ++mines) {
      add_product(mine, Number(mines), counter.layouts_with(group, mines));
      add_product(safe, Number(size - mines), counter.layouts_with(group, mines));
    }
    chances_[group] = chance_of(mine, safe);
  }
  interior_chance_ = chance_of(counter.interior_mine_layouts(), counter.interior_safe_layouts());
}

}  // namespace demine
