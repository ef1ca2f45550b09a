// Moves a state into a frame of its own, without the cells and layouts that it no longer has.
#pragma once

#include "search/solver/node.hpp"
#include "search/solver/renumbering.hpp"
#include "search/solver/twins.hpp"

namespace demine::search {
namespace {

// When a state is worth a new frame, and of which kind.
class Reframer {
 public:
  explicit Reframer(const Task& task)
      : problem_(task.problem),
        eager_(task.options.eager),
        is_dense_(!eager_ && 100 * problem_.mines > tuning::kDensePercent * problem_.cells),
        twin_bytes_(task.options.working_bytes / (2 * task.options.threads + 1)) {}

  template <int Words>
  bool is_due(const Node<Words>& node) const {
    const Frame<Words>& frame = *node.frame;
    if (Words > 1 && (node.undecided | node.pending).count() <= 64) return true;
    const Count slack = node.pending.any() ? tuning::kSlackAtSafeDig : tuning::kSlackAtGuess;
    const auto is_sparse = [&](const Sheet& sheet, Selection chosen) {
      return sheet.blocks >= (eager_ ? 2 : slack) * std::max<size_t>(blocks_for(chosen.count), 1);
    };
    if (node.is_listed()) return is_sparse(frame.layouts, node.layouts);
    return should_list(node) || should_list_twins(node) || is_sparse(frame.one_twin, node.twins);
  }

  template <int To, int From>
  Node<To>& reframe(Worker& worker, const Node<From>& node) const {
    Arena& arena = worker.arena;
    const Frame<From>& old = *node.frame;
    const Bits<From> kept = node.undecided | node.pending;
    const Renumbering<From, To> renumber(kept);
    Frame<To>& frame = *new (arena.allocate<Frame<To>>(1)) Frame<To>{};
    Node<To>& moved = *new (arena.allocate<Node<To>>(1)) Node<To>{};

    auto* const sites = arena.allocate<typename Frame<To>::Site>(old.sites.size());
    size_t count = 0;
    const auto add = [&](const auto& site, bool always) {
      sites[count] = {site, renumber(site.around)};
      count += always | (site.around & node.undecided).any();
    };
    for (const int cell : kept) add(old.sites[cell], true);
    frame.cells = static_cast<int>(count);
    for (const int cell : Bits<From>::first(old.cells) - kept - node.mined)
      add(old.sites[cell], false);
    for (const auto& site : old.sites.subspan(old.cells)) add(site, false);
    frame.sites = {sites, count};
    frame.is_plain = old.is_plain;
    if (!old.is_plain) [[unlikely]]
      add_known_mines(arena, node, std::span(sites, count));

    moved.undecided_sums = node.undecided_sums;
    moved.frame = &frame;
    moved.undecided = renumber(node.undecided);
    moved.pending = renumber(node.pending);
    moved.layouts.count = node.layouts.count;
    if (node.twins.count > 0) {
      frame.one_twin = condense(arena, old.one_twin, node.twins, kept);
      frame.either_twin = condense(arena, old.either_twin, node.twins, kept);
      moved.twins = Selection::first(arena, node.twins.count, frame.one_twin.blocks);
    }
    worker.spend(4 + frame.cells * (1 + old.layouts.blocks + 2 * old.one_twin.blocks) / 8);

    if (node.is_listed()) {
      frame.layouts = condense(arena, old.layouts, node.layouts, kept);
    } else {
      moved.frontier = move_frontier(worker, node, renumber);
      moved.patterns = move_patterns(arena, node, renumber);
      const bool lists = should_list(node);
      const bool lists_twins = !moved.patterns.empty() && (lists || should_list_twins(node));
      const Frontier<To> whole =
          moved.frontier.joined(worker, lists || lists_twins ? moved.undecided : Bits<To>{});
      if (lists_twins)
        moved.twins = TwinLister<To>(worker, problem_, whole)
                          .list(frame, std::exchange(moved.patterns, {}), most_twins(node));
      if (lists) {
        frame.layouts = whole.list_layouts(arena, frame.cells, node.layouts.count);
        moved.frontier = {};
        worker.spend(node.layouts.count * To / 4);
      }
    }
    if (To == 1 && frame.is_plain && !is_dense_ && moved.is_listed() &&
        node.layouts.count <= tuning::kMostInRows)
      frame.rows = rows_of(arena, frame.layouts, frame.cells);
    if (moved.is_listed())
      moved.layouts = Selection::first(arena, node.layouts.count, frame.layouts.blocks);
    moved.survey(worker, problem_);
    moved.losses.narrow(node.losses);
    moved.is_sifted = node.is_sifted;
    return moved;
  }

 private:
  // The state's mines leave the frame, so each site takes them into its sum.
  template <int From, class Site>
  DEMINE_NOINLINE void add_known_mines(Arena& arena, const Node<From>& node,
                                       std::span<Site> sites) const {
    const Arena::Scope scope(arena);
    int* const added = arena.allocate<int>(problem_.sites.size());
    for (const auto& old : node.frame->sites)
      added[old.index] = node.frame->weigh(old.around & node.mined);
    for (Site& site : sites) site.known = static_cast<int8_t>(site.known + added[site.index]);
  }

  template <int From, int To>
  static Frontier<To> move_frontier(Worker& worker, const Node<From>& node,
                                    const Renumbering<From, To>& renumber) {
    const auto old_fillings = node.frontier.fillings;
    Bits<To>* const fillings = worker.arena.allocate<Bits<To>>(old_fillings.size());
    for (size_t at = 0; at < old_fillings.size(); ++at) fillings[at] = renumber(old_fillings[at]);
    worker.spend(old_fillings.size() * From / 4);
    Islands<To> islands;
    node.frontier.islands.for_each([&](const auto& island) {
      islands = islands.with(worker.arena, {renumber(island.cells), island.mines});
    });
    return {{fillings, old_fillings.size()},
            renumber(node.frontier.interior & node.undecided),
            node.frontier.mines - node.mined.count(),
            islands};
  }

  template <int From, int To>
  static Patterns<To> move_patterns(Arena& arena, const Node<From>& node,
                                    const Renumbering<From, To>& renumber) {
    auto* const patterns = arena.allocate<Pattern<To>>(node.patterns.size());
    size_t count = 0;
    for (const Pattern<From>& old : node.patterns)
      if (old.can_fit(node.undecided, node.mined))
        patterns[count++] = {renumber(old.cells), renumber(old.one), renumber(old.other)};
    return {patterns, count};
  }

  template <int Words>
  bool should_list(const Node<Words>& node) const {
    if (eager_) return node.layouts.count <= 2 * node.frontier.fillings.size();
    if (node.pending.any())
      return node.layouts.count <=
             tuning::kLayoutsPerFillingAtSafeDig * node.frontier.fillings.size();
    const Count few = is_dense_ ? tuning::kLayoutsListedIfDense : tuning::kLayoutsAlwaysListed;
    return node.layouts.count <= tuning::kLayoutsPerFilling * node.frontier.fillings.size() + few;
  }

  template <int Words>
  bool should_list_twins(const Node<Words>& node) const {
    if (node.patterns.empty() || node.layouts.count / 4 > most_twins(node)) return false;
    if (eager_) return node.layouts.count <= 4 * node.frontier.fillings.size();
    const Count terms =
        node.patterns.size() * node.patterns.size() * blocks_for(node.frontier.fillings.size());
    return !node.pending.any() && node.layouts.count <= terms * tuning::kLayoutsPerPatternPair;
  }

  template <int Words>
  Count most_twins(const Node<Words>& node) const {
    const int octets = octets_for((node.undecided | node.pending).count());
    return std::min<Count>(twin_bytes_ / (2 * octets + Cliques<Words>::kBytesPerPair),
                           tuning::kMostTwinsListed);
  }

  const Problem& problem_;
  bool eager_;
  bool is_dense_;
  size_t twin_bytes_;
};

}  // namespace
}  // namespace demine::search
