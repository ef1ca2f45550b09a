#include "clicks/graph.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace demine::clicks {

void sort_distinct(std::vector<int>& items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

Survey survey(const Grid& grid, std::span<const uint8_t> layout) {
  Survey found{find_three_bv(grid, layout), {}, {}};
  const ThreeBv& parts = found.three_bv;
  Graph& graph = found.graph;
  const auto is_zero = [&](Cell cell) { return grid.opens(layout[cell]); };
  graph.hubs = parts.openings();

  found.unit_of.assign(grid.size(), -1);
  std::vector<int> index_of(grid.size(), -1);  // among the mines, or among the numbers
  for (int column = 0; column < grid.width(); ++column) {
    for (Cell cell = column; cell < grid.size(); cell += grid.width()) {
      if (layout[cell] == kMine) index_of[cell] = graph.mines++;
      if (layout[cell] == kMine || is_zero(cell)) continue;
      index_of[cell] = graph.size();
      graph.numbers.push_back({cell, {}, {}, {}, {}});
      if (parts.is_unit(cell)) found.unit_of[cell] = graph.units++;
    }
  }
  for (Number& number : graph.numbers) {
    if (found.unit_of[number.cell] >= 0) number.units.push_back(found.unit_of[number.cell]);
    for (const Cell beside : grid.neighbours(number.cell)) {
      if (is_zero(beside)) {
        number.hubs.push_back(parts.opening_of(beside));
      } else {
        (layout[beside] == kMine ? number.mines : number.links).push_back(index_of[beside]);
      }
      if (found.unit_of[beside] >= 0) number.units.push_back(found.unit_of[beside]);
    }
    for (auto* items : {&number.mines, &number.units, &number.hubs, &number.links})
      sort_distinct(*items);
  }
  return found;
}

DisjointSets chains(const Graph& graph, const Choice& choice) {
  DisjointSets sets(graph.size() + graph.hubs);
  for (int at = 0; at < graph.size(); ++at) {
    if (!choice[at]) continue;
    for (const int hub : graph.numbers[at].hubs) sets.join(at, graph.size() + hub);
    for (const int link : graph.numbers[at].links)
      if (choice[link]) sets.join(at, link);
  }
  return sets;
}

int cost(const Graph& graph, const Choice& choice) {
  std::vector<uint8_t> flagged(graph.mines), covered(graph.units);
  DisjointSets sets = chains(graph, choice);
  int clicks = graph.units;
  for (int hub = graph.size(); hub < graph.size() + graph.hubs; ++hub)
    clicks += sets.find(hub) == hub;
  for (int at = 0; at < graph.size(); ++at) {
    if (!choice[at]) continue;
    clicks += 1 + (sets.find(at) == at);
    for (const int mine : graph.numbers[at].mines) clicks += !std::exchange(flagged[mine], 1);
    for (const int unit : graph.numbers[at].units) clicks -= !std::exchange(covered[unit], 1);
  }
  return clicks;
}

Graph restricted(const Graph& graph, std::span<const int> numbers) {
  std::vector<int> place(graph.size(), -1);
  Graph part{{}, graph.mines, graph.units, graph.hubs};
  for (const int at : numbers) {
    place[at] = part.size();
    part.numbers.push_back(graph.numbers[at]);
  }
  for (Number& number : part.numbers) {
    for (int& link : number.links) link = place[link];
    std::erase(number.links, -1);
    std::ranges::sort(number.links);
  }
  return part;
}

DisjointSets::DisjointSets(int size) : parent_(size) {
  std::iota(parent_.begin(), parent_.end(), 0);
}

int DisjointSets::find(int item) {
  while (parent_[item] != item) item = parent_[item] = parent_[parent_[item]];
  return item;
}

void DisjointSets::join(int one, int other) {
  const int root = find(other);
  parent_[find(one)] = root;
}

}  // namespace demine::clicks
