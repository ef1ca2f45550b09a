// The state that a search starts from.
#pragma once

#include "search/solver/node.hpp"

namespace demine::search {
namespace {

// Takes the numbers that are islands out of the node's `fillings`.
template <int Words>
void find_islands(Arena& arena, Node<Words>& node, std::span<Bits<Words>> fillings) {
  using Mask = Bits<Words>;
  const int first = node.frame->cells, end = static_cast<int>(node.frame->sites.size());
  Mask seen, shared;
  for (int site = first; site < end; ++site) {
    shared |= seen & node.around(site);
    seen |= node.around(site);
  }
  const Mask sample = fillings[0];
  Islands<Words>& islands = node.frontier.islands;
  for (int site = first; site < end; ++site) {
    const Mask cells = node.around(site);
    if (cells.any() && !(cells & shared).any())
      islands = islands.with(arena, {cells, (cells & sample).count()});
  }
  size_t count = 0;
  for (const Mask& filling : fillings)
    if (!((filling ^ sample) & islands.cells()).any())
      fillings[count++] = filling - islands.cells();
  assert(count * islands.ways() == fillings.size());
  node.frontier.fillings = fillings.first(count);
  node.frontier.mines -= (sample & islands.cells()).count();
}

template <int Words>
Node<Words>& first_node(Worker& worker, const Problem& problem) {
  using Mask = Bits<Words>;
  Arena& arena = worker.arena;
  auto* const sites = arena.allocate<typename Frame<Words>::Site>(problem.neighbours.size());
  for (size_t site = 0; site < problem.neighbours.size(); ++site) {
    sites[site] = {problem.sites[site], {}};
    for (const int cell : problem.neighbours[site]) sites[site].around.add(cell);
  }
  Frame<Words>& frame = *new (arena.allocate<Frame<Words>>(1)) Frame<Words>{};
  frame.cells = problem.cells;
  frame.is_plain = problem.is_plain;
  frame.sites = {sites, problem.neighbours.size()};

  const size_t filling_count = problem.fillings.size() / problem.filling_words;
  Mask* const fillings = arena.allocate<Mask>(filling_count);
  for (size_t at = 0; at < filling_count; ++at) {
    fillings[at] = {};
    std::copy_n(&problem.fillings[at * problem.filling_words], problem.filling_words,
                fillings[at].words.data());
  }
  Node<Words>& node = *new (arena.allocate<Node<Words>>(1)) Node<Words>{};
  node.frame = &frame;
  node.frontier = {{fillings, filling_count}, {}, problem.mines};
  for (const int cell : problem.interior) node.frontier.interior.add(cell);
  node.layouts.count = node.frontier.count_layouts(problem);
  node.undecided = Mask::first(problem.cells);
  node.undecided_sums.terms = problem.mine_terms;
  for (const int cell : node.undecided) node.undecided_sums.add(problem, sites[cell]);
  node.survey(worker, problem);
  if (problem.is_plain) find_islands(arena, node, std::span(fillings, filling_count));
  node.find_floors(worker, problem);
  return node;
}

}  // namespace
}  // namespace demine::search
