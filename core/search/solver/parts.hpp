// The parts of a dig, with the bounds that are known before any of them is searched.
#pragma once

#include "search/solver/small_states.hpp"
#include "search/solver/split.hpp"

namespace demine::search {
namespace {

// The states that a dig leads to and that are still open, with the losses of the whole dig.
template <int Words>
struct Parts {
  Node<Words>** open;  // in the order of comes_before
  int count;
  Losses total;
};

inline void account(Losses& total, Losses before, Losses after) {
  total.least += after.least - before.least;
  total.most -= before.most - after.most;
}

// A part with a safe dig is the cheapest to solve, and what it proves spares the parts that guess.
template <int Words>
bool comes_before(const Node<Words>& part, const Node<Words>& other) {
  return std::pair(part.pending.any(), part.layouts.count) >
         std::pair(other.pending.any(), other.layouts.count);
}

// Starts to fetch what the table knows of a part.
template <int Words>
void prepare_look_up(Worker& worker, const Problem& problem, const TranspositionTable& table,
                     Node<Words>& part) {
  if (part.keyed || part.layouts.count < tuning::kFewestKeyed) return;
  part.make_key(problem);
  table.prefetch(part.key, part.layouts.count);
  worker.spend(2 + part.frame->sites.size() / 8);
}

// The total counts only listed twins as lost and nothing as won for the layouts not yet in a part.
template <int Words>
void add_parts(Worker& worker, const Problem& problem, const TranspositionTable& table,
               const Node<Words>& node, int cell, Count bound, SmallSolver* small,
               Parts<Words>& parts) {
  const Split<Words> split(worker, problem, node, cell);
  const bool is_safe = node.pending.has(cell);
  for (int turn = 0; turn <= split.most() && parts.total.least < bound; ++turn) {
    // After a guess a 0 comes last, as it leaves safe digs and so proves no more losses.
    const int number = is_safe ? turn : turn == split.most() ? 0 : turn + 1;
    if (split.layouts(number) <= 1) {
      parts.total.most -= split.layouts(number);
      continue;
    }
    Node<Words>& part = *worker.arena.allocate<Node<Words>>(1);
    split.outline(number, part);
    const Losses before{part.twins.count, part.layouts.count};
    const Count wanted = before.least + bound - parts.total.least;
    Losses losses = before;
    if (small && is_safe) losses.narrow(small->sift(worker, part, wanted));
    if (!losses.settles(wanted)) {
      split.survey(worker, problem, part);
      part.losses.narrow(losses);
      losses = part.losses;
    }
    account(parts.total, before, losses);
    // It is exact, or else it has settled the whole dig.
    if (losses.settles(wanted)) continue;
    // Counting alone often refutes a guess, but seldom settles a safe dig.
    if (is_safe) prepare_look_up(worker, problem, table, part);
    int place = parts.count++;
    for (; place > 0 && comes_before(part, *parts.open[place - 1]); --place)
      parts.open[place] = parts.open[place - 1];
    parts.open[place] = &part;
  }
}

// Splits the state, and bounds each part by counting, from the table and by its twins. Given
// `small`, it first sifts a safe dig's small parts: few are met twice, so they repay no survey and
// no key.
template <int Words>
Parts<Words> open_parts(Worker& worker, const Problem& problem, const TranspositionTable& table,
                        const Node<Words>& node, int cell, Count bound, SmallSolver* small) {
  const Count floor = node.pending.has(cell) ? node.twins.count
                      : node.twins.count > 0 ? node.floors[cell]
                                             : node.mines[cell];
  const size_t room = kMaxShown + 1;
  Parts<Words> parts{worker.arena.allocate<Node<Words>*>(room), 0, {floor, node.layouts.count}};
  add_parts(worker, problem, table, node, cell, bound, small, parts);
  if (parts.total.settles(bound)) return parts;

  const std::span<Node<Words>*> open(parts.open, parts.count);
  for (Node<Words>* part : open) prepare_look_up(worker, problem, table, *part);
  for (Node<Words>* part : open) {
    if (!part->keyed) continue;
    const Losses before = part->losses;
    part->losses.narrow(table.find(part->key, part->layouts.count).losses);
    worker.tally[kTableHit] += part->losses.least > before.least;
    account(parts.total, before, part->losses);
  }

  // Where every part must be solved anyway, a lower bound is of no use.
  if (node.patterns.empty() || parts.total.most <= bound) return parts;
  for (Node<Words>* part : open) {
    const Losses before = part->losses;
    if (before.exact() || part->layouts.count < tuning::kFewestCounted ||
        parts.total.settles(bound))
      continue;
    part->count_twins(worker, problem);
    account(parts.total, before, part->losses);
  }
  return parts;
}

}  // namespace
}  // namespace demine::search
