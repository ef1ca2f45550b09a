// Weights by number of mines: a polynomial whose powers count the mines.
#pragma once

#include <algorithm>
#include <vector>

#include "board/budget.hpp"
#include "count/numbers.hpp"

namespace demine {

struct Series {
  int least = 0;
  std::vector<Wide> weights;  // for least, least + 1, ... mines

  static Series one() { return {0, {Wide(1)}}; }

  int length() const { return static_cast<int>(weights.size()); }
  int end() const { return least + length(); }
  Wide at(int mines) const {
    return mines < least || mines >= end() ? Wide() : weights[mines - least];
  }

  // With the allocator's share.
  size_t bytes() const { return sizeof(Series) + (weights.capacity() + 1) * sizeof(Wide); }

  // Adds `factor` times `other`, with `mines` more mines in each of its terms.
  void add(const Series& other, Wide factor, int mines, Budget& budget) {
    if (other.weights.empty() || is_zero(factor)) return;
    budget.spend(2 + other.length() / 4);
    const int first = other.least + mines;
    if (weights.empty()) least = first;
    if (first < least) {
      weights.insert(weights.begin(), least - first, Wide());
      least = first;
    }
    weights.resize(std::max(length(), first - least + other.length()));
    Wide* sums = &weights[first - least];
    for (const Wide term : other.weights) *sums++ += factor * term;
  }

  void add_product(const Series& left, const Series& right, Budget& budget) {
    if (left.length() > right.length()) return add_product(right, left, budget);
    for (int mines = left.least; mines < left.end(); ++mines)
      add(right, left.at(mines), mines, budget);
  }
};

inline Series product(const Series& left, const Series& right, Budget& budget) {
  Series result;
  result.weights.reserve(left.length() + right.length());
  result.add_product(left, right, budget);
  return result;
}

// The weight of `part` when `completions` weighs its mines together with `more` others.
inline Wide complete(const Series& part, const Series& completions, int more = 0) {
  Wide sum;
  for (int at = 0; at < part.length(); ++at)
    sum += part.weights[at] * completions.at(part.least + at + more);
  return sum;
}

}  // namespace demine
