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
    if (node.frame->is_plain) [[likely]]
      divide(worker, problem, PlainNumber{node.around(cell)});
    else
      divide_weighted(worker, problem);
  }

  int most() const { return most_; }
  Count layouts(int number) const { return layouts_[number].count; }

  void take(Worker& worker, const Problem& problem, int number, Node<Words>& part) const {
    outline(number, part);
    survey(worker, problem, part);
  }

  // The first half of take(), which is all that the sieve needs.
  void outline(int number, Node<Words>& part) const {
    part.frame = node_.frame;
    part.layouts = layouts_[number];
    part.frontier = frontiers_ ? frontiers_[number] : node_.frontier;
    part.twins = node_.twins.count > 0 ? twins_[number] : Selection{};
    part.patterns = node_.patterns;
    part.undecided = node_.undecided - Mask::only(cell_);
    part.mined = node_.mined;
    part.is_sifted = false;
    part.pending = node_.pending - Mask::only(cell_);
  }

  void survey(Worker& worker, const Problem& problem, Node<Words>& part) const {
    part.undecided_sums = node_.undecided_sums;
    if (node_.undecided.has(cell_)) part.undecided_sums.remove(problem, node_.frame->sites[cell_]);
    part.survey(worker, problem);
  }

 private:
  using Dig = typename Frontier<Words>::Dig;
  using Fillings = typename Frontier<Words>::Parts;

  // As a WeightedNumber, but it leaves out the known mines.
  struct PlainNumber {
    Mask around;

    int most() const { return around.count(); }
    void sort(Arena& arena, const Sheet& sheet, Selection layouts, const uint64_t* deadly,
              ByNumber& parts) const {
      sort_by_number(arena, {sheet, around}, layouts, deadly, parts);
    }
    void sort(Worker& worker, const Frontier<Words>& frontier, const Dig& dig,
              Fillings& parts) const {
      frontier.sort_by_number(worker, dig, parts);
    }
  };

  DEMINE_NOINLINE void divide_weighted(Worker& worker, const Problem& problem) {
    divide(worker, problem, node_.weighted_number(cell_));
  }

  template <class Number>
  void divide(Worker& worker, const Problem& problem, const Number& shown) {
    const Frame<Words>& frame = *node_.frame;
    most_ = shown.most();
    if (node_.is_listed()) {
      shown.sort(worker.arena, frame.layouts, node_.layouts, frame.layouts.mines_at(cell_),
                 layouts_);
    } else {
      divide_fillings(worker, problem, shown);
    }
    // Twins show the same number, so a pair stays together unless the dig kills one of them.
    if (node_.twins.count > 0)
      shown.sort(worker.arena, frame.one_twin, node_.twins, frame.either_twin.mines_at(cell_),
                 twins_);
    worker.spend(2 + (frame.layouts.blocks + frame.one_twin.blocks) / 2);
  }

  template <class Number>
  void divide_fillings(Worker& worker, const Problem& problem, const Number& shown) {
    const Mask around = node_.around(cell_);
    const Frontier<Words> whole = node_.frontier.joined(worker, around | Mask::only(cell_));
    const Dig dig(whole, cell_, around);
    frontiers_ = worker.arena.allocate<Frontier<Words>>(most_ + 1);
    if (std::is_same_v<Number, PlainNumber> && dig.fresh_count == most_) {
      for (int number = 0; number <= most_; ++number)
        frontiers_[number] = whole.with_island(worker, dig, number);
    } else {
      Fillings& fillings = *worker.arena.allocate<Fillings>(1);
      shown.sort(worker, whole, dig, fillings);
      for (int number = 0; number <= most_; ++number)
        frontiers_[number] = {fillings[number], dig.interior, whole.mines, whole.islands};
    }
    for (int number = 0; number <= most_; ++number)
      layouts_[number] = {nullptr, frontiers_[number].count_layouts(problem)};
  }

  const Node<Words>& node_;
  int cell_;
  int most_;
  ByNumber layouts_;
  ByNumber twins_;
  Frontier<Words>* frontiers_ = nullptr;
};

}  // namespace
}  // namespace demine::search
