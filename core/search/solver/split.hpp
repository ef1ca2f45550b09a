// The layouts that survive a dig, by the number it shows. Each part is surveyed when it is taken.
#pragma once

#include "search/solver/node.hpp"

namespace demine::search {
namespace {

template <int Words>
class Split {
 public:
  using Mask = Bits<Words>;

  Split(Worker& worker, const Problem& problem, const Node<Words>& node, int cell)
      : node_(node), cell_(cell) {
    const Frame<Words>& frame = *node.frame;
    const Mask around = node.around(cell);
    most_ = around.count();
    if (node.is_listed()) {
      sort_by_number(worker.arena, {frame.layouts, around}, node.layouts,
                     frame.layouts.mines_at(cell), layouts_);
    } else {
      const typename Frontier<Words>::Dig dig(node.frontier, cell, around);
      fillings_ = worker.arena.allocate<typename Frontier<Words>::Parts>(1);
      node.frontier.sort_by_number(worker, dig, *fillings_);
      interior_ = dig.interior;
      for (int number = 0; number <= most_; ++number)
        layouts_[number] = {nullptr, frontier(number).count_layouts(problem)};
    }
    // Twins show the same number, so a pair stays together unless the dig kills one of them.
    if (node.twins.count > 0)
      sort_by_number(worker.arena, {frame.one_twin, around}, node.twins,
                     frame.either_twin.mines_at(cell), twins_);
    worker.spend(2 + (frame.layouts.blocks + frame.one_twin.blocks) / 2);
  }

  int most() const { return most_; }
  Count layouts(int number) const { return layouts_[number].count; }

  void take(Worker& worker, const Problem& problem, int number, Node<Words>& part) const {
    part.undecided_sums = node_.undecided_sums;
    if (node_.undecided.has(cell_)) part.undecided_sums.remove(problem, node_.frame->sites[cell_]);
    part.frame = node_.frame;
    part.layouts = layouts_[number];
    part.frontier = fillings_ ? frontier(number) : node_.frontier;
    part.twins = node_.twins.count > 0 ? twins_[number] : Selection{};
    part.patterns = node_.patterns;
    part.undecided = node_.undecided - Mask::only(cell_);
    part.mined = node_.mined;
    part.pending = node_.pending - Mask::only(cell_);
    part.survey(worker, problem);
  }

 private:
  Frontier<Words> frontier(int number) const {
    return {(*fillings_)[number], interior_, node_.frontier.mines};
  }

  const Node<Words>& node_;
  int cell_;
  int most_;
  ByNumber layouts_;
  ByNumber twins_;
  typename Frontier<Words>::Parts* fillings_ = nullptr;
  Mask interior_;
};

}  // namespace
}  // namespace demine::search
