#include "count/counter.hpp"

#include <algorithm>
#include <climits>
#include <type_traits>

namespace demine {
namespace {

template <class Number>
constexpr bool kIsOnHeap = std::is_same_v<Number, Natural> || std::is_same_v<Number, Rehearsal>;

// The budget for `count` products of numbers like these.
template <class Number>
uint64_t work(size_t count, const Number& left, const Number& right) {
  constexpr size_t kProductsPerUnit = std::is_same_v<Number, Wide> ? 4 : 12;
  return 1 + count * words(left) * words(right) / kProductsPerUnit;
}

// sums[i] += factor * terms[i]
template <class Number>
void add_multiple(Number* sums, const Number& factor, const Number* terms, int count) {
  for (int at = 0; at < count; ++at) add_product(sums[at], factor, terms[at]);
}

template <class Number>
Number dot(const Number* left, const Number* right, int count) {
  Number sum{};
  for (int at = 0; at < count; ++at) add_product(sum, left[at], right[at]);
  return sum;
}

template <class Number>
Number binomial(int cells, int mines, Budget& budget) {
  if (mines < 0 || mines > cells) return Number{};
  Number ways = Number(1);
  if constexpr (!std::is_same_v<Number, Possible>) {
    for (int chosen = 0; chosen < std::min(mines, cells - mines); ++chosen) {
      scale(ways, cells - chosen, chosen + 1);
      budget.spend(words(ways));
    }
  }
  return ways;
}

template <class Number>
Number power(const Number& base, int exponent, Budget& budget) {
  if (exponent == 0) return Number(1);
  const Number root = power(base, exponent / 2, budget);
  budget.spend(work(1, root, root));
  return exponent % 2 == 0 ? root * root : root * root * base;
}

}  // namespace

template <class Number>
bool Counter<Number>::count(const Constraints& constraints, std::optional<int> total,
                            Budget& budget, Detail detail) {
  has_total_ = total.has_value();
  layouts_ = interior_mine_ = interior_safe_ = zero_;
  parts_.clear();
  if (!sweep_.build(constraints, budget)) return false;
  bytes_ = sweep_.bytes();

  lay_out_states(budget);
  count_forwards(constraints, budget);
  add_parts(constraints, budget);
  detail == Detail::kEveryGroup ? join_in_tree(budget) : join_in_turn(budget);
  outside_.assign(inside_.size(), zero_);
  if (total)
    join_interior(constraints.interior_size(), *total - constraints.known_mines(), budget);
  else
    join_free_interior(constraints.interior_size(), budget);
  if (is_zero(layouts_)) return false;

  if (detail == Detail::kEveryGroup) {
    spread_down_tree(budget);
    count_backwards(constraints, budget);
  }
  return true;
}

template <class Number>
void Counter<Number>::set_cell_weights(const Number& mine, const Number& safe) {
  mine_weight_ = mine;
  safe_weight_ = safe;
  weights_ = weights_for(mine, safe);
}

template <class Number>
Number Counter<Number>::mine_layouts(int32_t group, int size) const {
  Number sum{};
  for (int mines = sweep_.least(group); mines <= sweep_.most(group); ++mines)
    add_product(sum, Number(mines), layouts_with(group, mines));
  scale(sum, 1, size);
  return sum;
}

template <class Number>
std::vector<int> Counter<Number>::frontier_totals() const {
  std::vector<int> totals;
  if (parts_.empty()) return totals;
  const Series& frontier = parts_.back();
  for (int at = 0; at < frontier.length; ++at)
    if (!is_zero(inside_[frontier.offset + at])) totals.push_back(frontier.least + at);
  return totals;
}

// By Pascal's triangle: the weight of all the ways to put some mines in a group of some size.
template <class Number>
auto Counter<Number>::weights_for(const Number& mine, const Number& safe) -> Weights {
  Weights weights{};
  weights[0][0] = Number(1);
  for (int size = 0; size < kMaxNeighbours; ++size) {
    add_multiple(&weights[size + 1][0], safe, &weights[size][0], size + 1);
    add_multiple(&weights[size + 1][1], mine, &weights[size][0], size + 1);
  }
  return weights;
}

// Finds the fewest and most mines on the way to each state. Without a total, all count as 0.
template <class Number>
void Counter<Number>::lay_out_states(Budget& budget) {
  bytes_ += sweep_.state_count() * sizeof(Series);
  reserve(0);
  // Until a state is given its offset, `length` is the end of its range.
  states_.assign(sweep_.state_count(), {INT_MAX, 0, 0});
  size_t size = 0;
  for (const Sweep::Component& component : sweep_.components()) {
    states_[component.start] = {0, 1, size++};
    for (const Sweep::Step& step : sweep_.steps(component)) {
      budget.spend(1 + (step.end_edge - step.first_edge) / 2);
      for (const Sweep::Edge& edge : sweep_.edges(step)) {
        const int least = states_[edge.from].least + (has_total_ ? edge.mines : 0);
        Series& to = states_[edge.to];
        to.least = std::min(to.least, least);
        to.length = std::max(to.length, least + states_[edge.from].length);
      }
      for (uint32_t state = step.first_state; state < step.end_state; ++state) {
        Series& series = states_[state];
        series.length = std::max(0, series.length - series.least);
        series.offset = size;
        size += series.length;
      }
    }
  }
  reserve(size);
  // Even a zero is charged for the heap, so a count that could never fit need not begin.
  if (kIsOnHeap<Number>)
    require_memory(bytes_ + 8 * words(zero_) * (size - sweep_.components().size()),
                   sweep_.memory_limit());
  forwards_.assign(size, zero_);
}

template <class Number>
void Counter<Number>::count_forwards(const Constraints& constraints, Budget& budget) {
  for (const Sweep::Component& component : sweep_.components()) {
    forwards_[states_[component.start].offset] = Number(1);
    for (const Sweep::Step& step : sweep_.steps(component)) {
      const Group& group = constraints.groups()[step.group];
      for (const Sweep::Edge& edge : sweep_.edges(step)) {
        const Series& from = states_[edge.from];
        const Series& to = states_[edge.to];
        const int shift = has_total_ ? from.least + edge.mines - to.least : 0;
        const Number& ways = weight(group, edge.mines);
        budget.spend(work(from.length, ways, forwards_[from.offset]));
        add_multiple(&forwards_[to.offset + shift], ways, &forwards_[from.offset], from.length);
      }
      const size_t first = states_[step.first_state].offset;
      const Series& last = states_[step.end_state - 1];
      hold(&forwards_[first], last.offset + last.length - first);
    }
  }
}

template <class Number>
void Counter<Number>::add_parts(const Constraints& constraints, Budget& budget) {
  inside_.clear();
  for (const Sweep::Component& component : sweep_.components()) {
    const Series& finish = states_[component.finish];
    parts_.push_back({finish.least, finish.length, inside_.size()});
    const auto first = forwards_.begin() + static_cast<ptrdiff_t>(finish.offset);
    inside_.insert(inside_.end(), first, first + finish.length);
  }
  int mines = 0;
  Number ways = Number(1);
  for (int32_t group = 0; group < std::ssize(constraints.groups()); ++group) {
    if (!sweep_.is_settled(group)) continue;
    mines += sweep_.least(group);
    const Number& factor = weight(constraints.groups()[group], sweep_.least(group));
    budget.spend(work(1, ways, factor) - 1);
    ways = ways * factor;
  }
  parts_.push_back({mines, 1, inside_.size()});
  inside_.push_back(ways);
}

// Appends the product of two parts.
template <class Number>
void Counter<Number>::multiply(const Series& left, const Series& right, Budget& budget) {
  if (left.length > right.length) return multiply(right, left, budget);
  const Series product{left.least + right.least, left.length + right.length - 1, inside_.size()};
  inside_.resize(product.offset + product.length);
  for (int at = 0; at < left.length; ++at) {
    const Number& factor = inside_[left.offset + at];
    budget.spend(work(right.length, factor, inside_[right.offset + right.length / 2]));
    add_multiple(&inside_[product.offset + at], factor, &inside_[right.offset], right.length);
  }
  parts_.push_back(product);
}

// Keeps every product for the way back, which a balanced tree does in little memory.
template <class Number>
void Counter<Number>::join_in_tree(Budget& budget) {
  for (size_t left = 0; left + 1 < parts_.size(); left += 2) {
    multiply(parts_[left], parts_[left + 1], budget);
    reserve(2 * parts_.back().length);
    hold(&inside_[parts_.back().offset], parts_.back().length);
  }
}

// Keeps one running product, so that no two long integers are ever multiplied.
template <class Number>
void Counter<Number>::join_in_turn(Budget& budget) {
  const size_t last = parts_.size() - 1;
  const size_t offset = parts_[last].offset;
  for (size_t part = 0; part < last; ++part) {
    multiply(parts_[part], parts_[last], budget);
    inside_.erase(inside_.begin() + static_cast<ptrdiff_t>(offset),
                  inside_.begin() + static_cast<ptrdiff_t>(parts_.back().offset));
    parts_[last] = {parts_.back().least, parts_.back().length, offset};
    parts_.pop_back();
  }
}

// The interior's `cells` take whatever the frontier leaves of `mines`.
template <class Number>
void Counter<Number>::join_interior(int cells, int mines, Budget& budget) {
  const Series& frontier = parts_.back();
  const int most = std::min(cells, mines - frontier.least);
  int left = std::max(0, mines - (frontier.least + frontier.length - 1));
  if (left > most) return;
  Number ways = binomial<Number>(cells, left, budget);
  for (; left <= most; ++left) {
    const size_t at = frontier.offset + (mines - left - frontier.least);
    budget.spend(work(1, inside_[at], ways) + 4 * words(ways));
    outside_[at] = ways;
    hold(&ways, 1);
    const Number layouts = inside_[at] * ways;
    layouts_ += layouts;
    add_product(interior_mine_, layouts, Number(left));
    add_product(interior_safe_, layouts, Number(cells - left));
    scale(ways, cells - left, left + 1);
  }
  if (cells == 0) return;
  scale(interior_mine_, 1, cells);
  scale(interior_safe_, 1, cells);
}

template <class Number>
void Counter<Number>::join_free_interior(int cells, Budget& budget) {
  const size_t at = parts_.back().offset;
  outside_[at] = Number(1);
  if (cells > 0) {
    Number either = mine_weight_;
    either += safe_weight_;
    const Number others = power(either, cells - 1, budget);
    const Number rest = inside_[at] * others;
    interior_mine_ = rest * mine_weight_;
    interior_safe_ = rest * safe_weight_;
    outside_[at] = others * either;
  }
  layouts_ = inside_[at] * outside_[at];
}

template <class Number>
void Counter<Number>::spread_down_tree(Budget& budget) {
  const auto spread = [&](const Series& whole, const Series& part, const Series& other) {
    for (int at = 0; at < other.length; ++at) {
      const Number& factor = inside_[other.offset + at];
      const Number* completions = &outside_[whole.offset + at];
      budget.spend(work(part.length, factor, layouts_));
      add_multiple(&outside_[part.offset], factor, completions, part.length);
    }
    hold(&outside_[part.offset], part.length);
  };
  for (size_t whole = parts_.size() - 1, right = whole; right > 0; --whole, right -= 2) {
    spread(parts_[whole], parts_[right - 2], parts_[right - 1]);
    spread(parts_[whole], parts_[right - 1], parts_[right - 2]);
  }
}

// backwards_ holds, for the states after a step, the ways to go on from each to a whole layout.
template <class Number>
void Counter<Number>::count_backwards(const Constraints& constraints, Budget& budget) {
  group_offset_.resize(constraints.groups().size());
  by_group_.clear();
  for (size_t index = 0; index < sweep_.components().size(); ++index) {
    const Sweep::Component& component = sweep_.components()[index];
    const auto outside = outside_.begin() + static_cast<ptrdiff_t>(parts_[index].offset);
    backwards_.assign(outside, outside + parts_[index].length);
    const auto steps = sweep_.steps(component);
    for (size_t at = steps.size(); at-- > 0;) {
      const Sweep::Step& step = steps[at];
      const Group& group = constraints.groups()[step.group];
      const size_t to_base = states_[step.first_state].offset;
      const size_t from_base = states_[at > 0 ? steps[at - 1].first_state : component.start].offset;
      const size_t layers = backwards_.size() + to_base - from_base;
      require_memory(bytes_ + layers * (sizeof(Number) + 8 * (words(layouts_) - 1)),
                     sweep_.memory_limit());
      earlier_.assign(to_base - from_base, zero_);
      const int least = sweep_.least(step.group);
      const size_t tally = by_group_.size();
      group_offset_[step.group] = static_cast<uint32_t>(tally);
      by_group_.resize(tally + sweep_.most(step.group) - least + 1);
      for (const Sweep::Edge& edge : sweep_.edges(step)) {
        const Series& from = states_[edge.from];
        const Series& to = states_[edge.to];
        const int shift = has_total_ ? from.least + edge.mines - to.least : 0;
        const Number* onwards = &backwards_[to.offset - to_base + shift];
        const Number& ways = weight(group, edge.mines);
        budget.spend(work(2 * from.length, forwards_[from.offset], layouts_));
        add_multiple(&earlier_[from.offset - from_base], ways, onwards, from.length);
        add_product(by_group_[tally + edge.mines - least], ways,
                    dot(&forwards_[from.offset], onwards, from.length));
      }
      hold(&by_group_[tally], by_group_.size() - tally);
      backwards_.swap(earlier_);
    }
  }
}

// Charges for the digits of numbers that keep them on the heap.
template <class Number>
void Counter<Number>::hold(const Number* numbers, size_t count) {
  if constexpr (kIsOnHeap<Number>) {
    for (const Number& number : std::span(numbers, count)) bytes_ += 8 * words(number);
    reserve(0);
  }
}

template <class Number>
void Counter<Number>::reserve(size_t count) {
  bytes_ += count * sizeof(Number);
  require_memory(bytes_, sweep_.memory_limit());
}

template class Counter<Possible>;
template class Counter<double>;
template class Counter<Wide>;
template class Counter<Natural>;
template class Counter<Rehearsal>;

}  // namespace demine
