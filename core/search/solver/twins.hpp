// Finds a position's patterns of twins, and lists the pairs that they make in a state.
#pragma once

#include "search/solver/cliques.hpp"

namespace demine::search {
namespace {

// A swap keeps the numbers, but might break a law. And pairs are counted from fillings.
template <int Words>
bool can_find_patterns(const Problem& problem, const Node<Words>& node) {
  return !problem.has_laws && !node.is_listed();
}

// The likeliest first, for this state and those below it. The state must have its counts.
template <int Words>
Patterns<Words> find_patterns(Worker& worker, const Node<Words>& node, Count most_drafts) {
  const auto sites = node.frame->sites;
  std::vector<ShortList> seen_by(sites.size());
  std::vector<double> mine_chance(sites.size());
  std::vector<int> weights;
  for (const auto& site : sites) weights.push_back(site.weight);
  // A known mine shows no number, so no swap has to keep its sum.
  for (int site = 0; site < std::ssize(sites); ++site)
    if (site >= node.frame->cells || !node.mined.has(site))
      for (const int cell : sites[site].around & node.undecided) seen_by[cell].push_back(site);
  const auto layouts = static_cast<double>(node.layouts.count);
  for (const int cell : node.undecided)
    mine_chance[cell] = static_cast<double>(node.mines[cell]) / layouts;
  const double density = static_cast<double>(node.any_layout().count()) / node.undecided.count();
  const Swaps swaps = find_swaps(seen_by, weights, mine_chance,
                                 std::max(tuning::rarest_swap(density), 2 / layouts), most_drafts);
  worker.spend(16 * swaps.drafts);

  auto* const patterns = worker.arena.allocate<Pattern<Words>>(swaps.likeliest.size());
  size_t count = 0;
  for (const Swap& swap : swaps.likeliest) {
    Pattern<Words> pattern;
    for (const int cell : swap.walls) pattern.one.add(cell);
    pattern.other = pattern.one;
    for (const int cell : swap.from) pattern.one.add(cell);
    for (const int cell : swap.to) pattern.other.add(cell);
    pattern.cells = pattern.one | pattern.other;
    patterns[count++] = pattern;
  }
  return {patterns, count};
}

template <int Words>
class TwinLister {
 public:
  using Mask = Bits<Words>;

  TwinLister(Worker& worker, const Problem& problem, const Frontier<Words>& frontier)
      : worker_(worker), problem_(problem), frontier_(frontier) {
    assert(!frontier.islands.any());
  }

  // Tries at most `most` pairs for the frame's sheets. Any subset of the pairs is as sound as all.
  DEMINE_NOINLINE Selection list(Frame<Words>& frame, Patterns<Words> all, Count most) {
    Arena& arena = worker_.arena;
    auto* const fitting = arena.allocate<Pattern<Words>>(all.size());
    size_t count = 0;
    Count matches = 0;
    for (const Pattern<Words>& pattern : all) {
      const Count before = matches;
      for_each_match(pattern, [&](const Mask&, int free_cells, int free_mines) {
        matches += problem_.choices(free_cells, free_mines);
      });
      if (matches > before) fitting[count++] = pattern;
    }
    // A narrow board has many matches for each layout, and the later ones add little.
    const Count layouts = frontier_.count_layouts(problem_);
    most = std::min({most, matches, layouts - layouts / 4});

    SheetWriter<Words> one(arena, frame.cells, most), either(arena, frame.cells, most);
    {
      const Arena::Scope scope(arena);
      Cliques<Words> cliques(arena, frame, most);
      // Each pair waits its turn in a ring, while the memory that it needs is fetched.
      std::array<std::pair<Mask, Mask>, 8> waiting;
      Count tried = 0;
      const auto join = [&](Count turn) {
        const auto [layout, twin] = waiting[turn % waiting.size()];
        if (!cliques.join(worker_, layout, twin)) return;
        one.add(layout);
        either.add(layout | twin);
      };
      for (const Pattern<Words>& pattern : std::span(fitting, count)) {
        for_each_layout(pattern, tried, most, [&](const Mask& layout) {
          if (tried >= waiting.size()) join(tried);
          waiting[tried++ % waiting.size()] = {layout, layout ^ pattern.moved()};
          cliques.prefetch(layout);
          cliques.prefetch(layout ^ pattern.moved());
        });
      }
      for (Count turn = tried - std::min<Count>(tried, waiting.size()); turn < tried; ++turn)
        join(turn);
    }
    const Count pairs = one.size();
    worker_.tally[kTwinsListed] += pairs;
    frame.one_twin = one.finish();
    frame.either_twin = either.finish();
    return Selection::first(arena, pairs, frame.one_twin.blocks);
  }

 private:
  // Calls visit(a layout that is the pattern's `one`), until `tried` reaches `most`.
  template <class Visit>
  void for_each_layout(const Pattern<Words>& pattern, const Count& tried, Count most,
                       const Visit& visit) const {
    const Arena::Scope scope(worker_.arena);
    const std::span<const int> free = members(worker_.arena, frontier_.interior - pattern.cells);
    for_each_match(pattern, [&](const Mask& filling, int, int free_mines) {
      if (tried == most) return;
      for_each_choice(filling, free, free_mines, [&](const Mask& layout) {
        if (tried == most || worker_.team.stopped()) return;
        worker_.spend(2 * Words);
        visit(layout);
      });
    });
  }

  // Calls visit(filling with the pattern's mines, interior cells left, mines left for them).
  template <class Visit>
  void for_each_match(const Pattern<Words>& pattern, const Visit& visit) const {
    const Mask fixed = pattern.cells - frontier_.interior;
    const int free_cells = (frontier_.interior - pattern.cells).count();
    worker_.spend(frontier_.fillings.size() * Words / 8);
    for (const Mask& filling : frontier_.fillings) {
      if (!((filling & fixed) == (pattern.one & fixed))) continue;
      const int free_mines = frontier_.mines_inside(filling | pattern.one);
      if (free_mines >= 0 && free_mines <= free_cells)
        visit(filling | pattern.one, free_cells, free_mines);
    }
  }

  Worker& worker_;
  const Problem& problem_;
  const Frontier<Words>& frontier_;
};

}  // namespace
}  // namespace demine::search
