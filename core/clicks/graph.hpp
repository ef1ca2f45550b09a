// The fewest clicks as a choice of numbers to chord. A choice costs one click for each of:
//
//   a chosen number                                   the chord
//   a mine beside a chosen number                     its flag
//   a connected part of the chosen numbers and hubs   the dig that starts that chain
//   a unit that no chosen number covers               its own dig
//
// A hub is an opening, which joins all the numbers on its border. A unit is a number on no border.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "board/three_bv.hpp"

namespace demine::clicks {

// Every list is ascending.
struct Number {
  Cell cell;
  std::vector<int> mines;
  std::vector<int> units;  // those beside it, and itself if it is one
  std::vector<int> hubs;
  std::vector<int> links;  // the numbers beside it
};

inline bool shares_hub(const Number& one, const Number& other) {
  return std::ranges::find_first_of(one.hubs, other.hubs) != one.hubs.end();
}

struct Graph {
  std::vector<Number> numbers;
  int mines = 0;
  int units = 0;
  int hubs = 0;

  int size() const { return static_cast<int>(numbers.size()); }
};

// For each number, whether it is chosen.
using Choice = std::vector<uint8_t>;

struct Survey {
  ThreeBv three_bv;
  Graph graph;
  std::vector<int> unit_of;  // for each cell: its unit in the graph, or -1
};

// The numbers come column by column. Each is taken to chord just when its mines are all flagged.
Survey survey(const Grid& grid, std::span<const uint8_t> layout);

int cost(const Graph& graph, const Choice& choice);

// The graph with only these numbers, in this order, and all of its mines, units and hubs.
Graph restricted(const Graph& graph, std::span<const int> numbers);

void sort_distinct(std::vector<int>& items);

class DisjointSets {
 public:
  explicit DisjointSets(int size);
  int find(int item);
  void join(int one, int other);

 private:
  std::vector<int> parent_;
};

// The chains of a choice. Item i is number i, and item size() + h is hub h.
DisjointSets chains(const Graph& graph, const Choice& choice);

}  // namespace demine::clicks
