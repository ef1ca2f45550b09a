// One part of a long search, whose top is a tree that the caller keeps: a state, or one of its
// digs. A part that uses up its budget says where to split it.
#pragma once

#include "search/solver/solver.hpp"

namespace demine::search {
namespace {

class PartSearch {
 public:
  PartSearch(const Task& task, Solver& solver, Team& team)
      : task_(task), part_(task.request.part), solver_(solver), team_(team) {}

  // Returns whether the table has all that is asked, which saves the look for twins.
  template <int Words>
  bool look_up(const Node<Words>& first) {
    Node<Words> node = first;
    node.make_key(task_.problem);
    layouts_ = node.layouts.count;
    bound_ = layouts_ + 1 - std::min(task_.request.wins_wanted, layouts_ + 1);
    const Record record = task_.table.find(node.key, layouts_);
    node.losses.narrow(record.losses);
    found_.key = node.key;
    for (const int move : task_.problem.move_cells) {
      if (move == Problem::kAlwaysMine) node.losses = {layouts_, layouts_};
      if (move >= 0 && (node.undecided | node.pending).has(move)) return false;
    }
    losses_ = node.losses;
    found_.is_played = record.played == kWholeGame;
    if (part_.job == Job::kLook) return record.losses.least > 0 || losses_.exact();
    return is_done();
  }

  template <int Words>
  void search(Worker& worker, Node<Words>& node) {
    std::optional<int> dig;
    for (const int move : task_.problem.move_cells)
      for (const int cell : node.undecided | node.pending)
        if (node.frame->sites[cell].index == move) dig = cell;
    if (!dig) losses_.narrow(node.losses);
    if (part_.job == Job::kLook) return;

    worker.report();  // the look for twins is outside the budget
    team_.pause_after(part_.budget);
    if (part_.budget == 0) team_.stop(Stop::kPause);
    node.make_key(task_.problem);
    if (part_.job == Job::kPlay || (task_.request.wins_wanted <= 1 && part_.grain == 0))
      play(worker, node, dig);
    if (part_.job == Job::kProve) prove(worker, node, dig);
    const bool was_stopped = team_.stopped();
    team_.resume();
    if (!was_stopped || team_.stopped() || is_done()) return;
    if (!dig) list_digs(worker, node);
    found_.is_too_large = true;
  }

  PartOutcome outcome() const {
    PartOutcome found = found_;
    found.wins = wins(losses_);
    return found;
  }

 private:
  bool is_done() const {
    return part_.job == Job::kPlay ? found_.is_played || losses_.exact() : losses_.settles(bound_);
  }

  Wins wins(Losses losses) const {
    return {layouts_ - std::min(losses.most, layouts_), layouts_ - losses.least};
  }

  template <int Words>
  void play(Worker& worker, const Node<Words>& node, std::optional<int> dig) {
    const Arena::Scope scope(worker.arena);
    Node<Words> bare = node.without_twins(worker, task_.problem);
    if (!dig) solver_.play_greedily(worker, bare, kWholeGame);
    losses_.narrow(dig ? solver_.dig_greedily(worker, bare, *dig, kWholeGame) : bare.losses);
    found_.is_played |= !team_.stopped();
  }

  template <int Words>
  void prove(Worker& worker, Node<Words>& node, std::optional<int> dig) {
    const Ask ask{std::min(bound_, losses_.most), part_.grain};
    if (dig) return losses_.narrow(solver_.dig(worker, node, *dig, ask, part_.is_doubtful));
    node.losses.narrow(losses_);
    solver_.improve(worker, node, ask);
    losses_.narrow(node.losses);
  }

  // The digs that the solver would try, in its order, with what the table knows of them.
  template <int Words>
  void list_digs(Worker& worker, const Node<Words>& node) {
    const auto add = [&](int cell) {
      const Losses losses = solver_.dig(worker, node, cell, {losses_.most + 1, kUnbounded});
      found_.digs.emplace_back(task_.problem.in_play[node.frame->sites[cell].index], wins(losses));
    };
    if (node.pending.any()) return add(safe_dig(node));
    if (const auto cell = unavoidable_guess(task_.problem, node)) return add(*cell);
    Count ignored = 0;
    Bits<Words> earlier;
    const std::span guesses = rank_guesses(worker.arena, node, kUnbounded, ignored);
    solver_.choose_first(worker, node, guesses);
    for (const Guess& guess : guesses) {
      if (!is_needless(worker.tally, node, guess.cell, earlier)) add(guess.cell);
      earlier.add(guess.cell);
    }
  }

  const Task& task_;
  const Part& part_;
  Solver& solver_;
  Team& team_;
  Count layouts_ = 0;
  Count bound_ = 0;
  Losses losses_;
  PartOutcome found_;
};

}  // namespace
}  // namespace demine::search
