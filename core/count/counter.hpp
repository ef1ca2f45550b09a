// Counts the layouts that fit, in all and by what each group holds.
//
// Each state of the sweep carries its number of paths for each number of mines. The components'
// results and the interior are joined under the mine total, and a pass backwards then finds the
// layouts through every edge, for about the cost of the pass forwards.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "count/natural.hpp"
#include "count/numbers.hpp"
#include "count/sweep.hpp"

namespace demine {

enum class Detail { kTotalOnly, kEveryGroup };

// Number is Possible, Wide, Natural or double. Odds chooses safely between double and Wide.
// Reusable: but for Natural, a count allocates nothing once the buffers have grown.
template <class Number>
class Counter {
 public:
  explicit Counter(size_t memory_limit = kDefaultCountMemory) : sweep_(memory_limit) {}

  // Whether any layout fits. `total` includes the known mines; without one, any total will do.
  // Throws LimitReached, after which the counter can be used again.
  bool count(const Constraints& constraints, std::optional<int> total, Budget& budget,
             Detail detail = Detail::kEveryGroup);

  // In counts without a total, a layout weighs `mine` for each hidden mine times `safe` for each
  // hidden safe cell. Both are 1 until set, and neither may be zero.
  void set_cell_weights(const Number& mine, const Number& safe);

  const Number& layouts() const { return layouts_; }
  const Sweep& sweep() const { return sweep_; }

  // The layouts in which any one interior cell is a mine, and is safe. Zero with no interior.
  const Number& interior_mine_layouts() const { return interior_mine_; }
  const Number& interior_safe_layouts() const { return interior_safe_; }

  // After a count of kEveryGroup that found a layout: those with `mines` mines in the group,
  const Number& layouts_with(int32_t group, int mines) const {
    if (mines < sweep_.least(group) || mines > sweep_.most(group)) return zero_;
    if (sweep_.is_settled(group)) return layouts_;
    return by_group_[group_offset_[group] + mines - sweep_.least(group)];
  }

  // the numbers of mines that the group can hold (1 if it is safe, 1 << size if it is all mines),
  CountSet possible_mines(int32_t group) const {
    CountSet possible = 0;
    for (int mines = sweep_.least(group); mines <= sweep_.most(group); ++mines)
      if (!is_zero(layouts_with(group, mines))) possible |= 1u << mines;
    return possible;
  }

  // and the layouts in which any one of its `size` cells is a mine.
  Number mine_layouts(int32_t group, int size) const;

  // After a count with a total: the numbers of mines, known mines aside, that the frontier can hold
  // whatever the total. Empty if the numbers conflict.
  std::vector<int> frontier_totals() const;

 private:
  // Counts for least, least + 1, ... mines, at `offset` in some buffer.
  struct Series {
    int32_t least;
    int32_t length;
    size_t offset;
  };

  using Weights = std::array<std::array<Number, kMaxNeighbours + 1>, kMaxNeighbours + 1>;

  static Weights weights_for(const Number& mine, const Number& safe);
  const Number& weight(const Group& group, int mines) const {
    return (has_total_ ? ways_ : weights_)[group.cells.size()][mines];
  }

  void lay_out_states(Budget& budget);
  void count_forwards(const Constraints& constraints, Budget& budget);
  void add_parts(const Constraints& constraints, Budget& budget);
  void multiply(const Series& left, const Series& right, Budget& budget);
  void join_in_tree(Budget& budget);
  void join_in_turn(Budget& budget);
  void join_interior(int cells, int mines, Budget& budget);
  void join_free_interior(int cells, Budget& budget);
  void spread_down_tree(Budget& budget);
  void count_backwards(const Constraints& constraints, Budget& budget);
  void hold(const Number* numbers, size_t count);
  void reserve(size_t count);

  Sweep sweep_;
  bool has_total_ = false;
  size_t bytes_ = 0;
  Number zero_{};
  Number mine_weight_ = Number(1);
  Number safe_weight_ = Number(1);
  Weights ways_ = weights_for(mine_weight_, safe_weight_);
  Weights weights_ = ways_;

  std::vector<Series> states_;
  std::vector<Number> forwards_;
  std::vector<Number> backwards_;
  std::vector<Number> earlier_;

  // The components, the settled groups, then products of pairs of these; the last is the frontier.
  std::vector<Series> parts_;
  std::vector<Number> inside_;   // arrangements of a part
  std::vector<Number> outside_;  // ways to complete them to a layout

  Number layouts_{};
  Number interior_mine_{};
  Number interior_safe_{};
  std::vector<uint32_t> group_offset_;
  std::vector<Number> by_group_;
};

using Prover = Counter<Possible>;

extern template class Counter<Possible>;
extern template class Counter<double>;
extern template class Counter<Wide>;
extern template class Counter<Natural>;
extern template class Counter<Rehearsal>;

}  // namespace demine
