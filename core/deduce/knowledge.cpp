#include "deduce/knowledge.hpp"

namespace demine::deduce {

Knowledge::Knowledge(const Grid& grid, std::optional<int> total)
    : grid_(&grid),
      total_(total),
      only_counts_(!grid.is_weighted() && !grid.has_laws()),
      codes_(grid.sum_count(), kHidden),
      tallies_(grid.sum_count()),
      undecided_(grid.size()) {
  for (Sum sum = 0; sum < grid.sum_count(); ++sum) {
    int room = std::ssize(grid.cells_of(sum));
    if (grid.is_weighted()) {
      room = 0;
      for (const int weight : grid.weights_of(sum)) room += share(kHidden, weight);
    }
    tallies_[sum] = static_cast<uint16_t>(room);
    if (grid.is_law(sum)) review_law(sum);
  }
}

void Knowledge::change_sums(Cell cell, uint8_t old, uint8_t code) {
  const int8_t* weight = grid_->weights_over(cell).data();
  for (const Sum sum : grid_->sums_over(cell)) {
    tallies_[sum] += static_cast<uint16_t>(share(code, *weight) - share(old, *weight));
    ++weight;
    if (grid_->is_law(sum)) review_law(sum);
  }
}

void Knowledge::review_law(Sum law) {
  codes_[law] = needs(law) == up_to(undecided_around(law)) ? kUnknown : 0;
}

}  // namespace demine::deduce
