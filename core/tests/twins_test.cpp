// Twins, counted and listed, against their definition, one layout at a time.
#include "search/scalar_lanes.hpp"

// The engine is written in terms of those lanes, so it comes after them.
#include <map>
#include <set>

#include "search/solver/twins.hpp"
#include "tests/games.hpp"

namespace {

using Layout = uint64_t;
using Pair = std::pair<Layout, Layout>;

bool are_twins(const Frame<1>& frame, Layout one, Layout other) {
  for (int site = 0; site < std::ssize(frame.sites); ++site) {
    const auto sum = [&](Layout mines) {
      return frame.weigh(frame.sites[site].around & Bits<1>{{mines}});
    };
    const bool is_safe = site >= frame.cells || !((one | other) >> site & 1);
    if (is_safe && sum(one) != sum(other)) return false;
  }
  return true;
}

// Each pair is a loss if it joins two groups, and all the layouts of each group are twins.
void check_losses(const Frame<1>& frame, const std::set<Layout>& layouts,
                  const std::vector<Pair>& pairs) {
  std::map<Layout, std::set<Layout>> group_of;
  for (const Layout layout : layouts) group_of[layout] = {layout};
  for (const auto& [layout, twin] : pairs) {
    CHECK(layouts.contains(layout) && layouts.contains(twin));
    std::set<Layout> group = group_of[layout];
    for (const Layout other : group_of[twin])
      for (const Layout one : group) CHECK(one != other && are_twins(frame, one, other));
    group.insert(group_of[twin].begin(), group_of[twin].end());
    for (const Layout member : group) group_of[member] = group;
  }
}

bool has(Layout layout, const Pattern<1>& pattern, const Bits<1>& mines) {
  return (layout & pattern.cells.words[0]) == mines.words[0];
}

// How often earlier patterns spoil the layout's pair, and how often they have counted the layout.
std::pair<int, int> overlaps(Layout layout, const Pattern<1>& pattern, Patterns<1> all_earlier) {
  const Layout twin = layout ^ pattern.moved().words[0];
  int spoilers = 0, repeats = 0;
  for (const Pattern<1>& earlier : all_earlier) {
    if (!pattern.conflicts_with(earlier)) {
      repeats += has(layout, earlier, earlier.one);
      continue;
    }
    for (const Bits<1>& mines : {earlier.one, earlier.other})
      spoilers += has(layout, earlier, mines) || has(twin, earlier, mines);
  }
  return {spoilers, repeats};
}

// The patterns that keep enough of their pairs, among the layouts of the first 64 fillings.
std::vector<Pattern<1>> worth_counting(Worker& worker, Frontier<1> frontier, Patterns<1> patterns) {
  frontier.fillings = frontier.fillings.first(std::min<size_t>(frontier.fillings.size(), 64));
  const Layouts layouts = layouts_of(worker, frontier);
  std::vector<Pattern<1>> kept;
  for (const Pattern<1>& pattern : patterns) {
    Count pairs = 0, taken = 0;
    for (const Layout layout : layouts) {
      if (!has(layout, pattern, pattern.one)) continue;
      const auto [spoilers, repeats] = overlaps(layout, pattern, kept);
      ++pairs;
      taken += spoilers + repeats;
    }
    if (pairs == 0 || taken + pairs / tuning::kLeastShareUntaken < pairs) kept.push_back(pattern);
  }
  return kept;
}

// For each layout, the first unspoiled pair of which it is the `one`; and the least that may be
// counted, which takes off every overlap.
std::pair<std::vector<Pair>, int64_t> plain_pairs(const std::set<Layout>& layouts,
                                                  Patterns<1> patterns) {
  std::vector<Pair> pairs;
  int64_t least = 0;
  for (const Layout layout : layouts) {
    bool is_paired = false;
    for (size_t index = 0; index < patterns.size(); ++index) {
      const Pattern<1>& pattern = patterns[index];
      if (!has(layout, pattern, pattern.one)) continue;
      const Layout twin = layout ^ pattern.moved().words[0];
      const auto [spoilers, repeats] = overlaps(layout, pattern, patterns.first(index));
      least += 1 - spoilers - repeats;
      if (spoilers == 0 && !std::exchange(is_paired, true)) pairs.push_back({layout, twin});
    }
  }
  return {pairs, least};
}

Count check_counting(Worker& worker, const Problem& problem, const Node<1>& state,
                     const std::set<Layout>& layouts, Patterns<1> all, Count& dropped) {
  Node<1> node = state;
  // The counter leaves out the rarest, so it is given none of those.
  std::vector<Pattern<1>> patterns;
  std::vector<Count> sizes;
  for (const Pattern<1>& pattern : all) sizes.push_back(plain_pairs(layouts, {&pattern, 1}).second);
  const Count rare =
      std::accumulate(sizes.begin(), sizes.end(), Count{0}) / tuning::kLeastShareOfTwins;
  for (size_t index = 0; index < all.size(); ++index)
    if (sizes[index] > rare) patterns.push_back(all[index]);

  const auto kept = worth_counting(worker, node.frontier, patterns);
  dropped += patterns.size() - kept.size();
  const auto [pairs, least] = plain_pairs(layouts, kept);
  check_losses(*node.frame, layouts, pairs);
  std::span<Pattern<1>> given(patterns);
  const Count counted = TwinCounter<1>(worker, problem, node.frontier, nullptr).count(given);
  CHECK(least <= static_cast<int64_t>(counted) && counted <= pairs.size());

  node.patterns = patterns;
  node.count_twins(worker, problem);
  for (const int cell : node.undecided) {
    const auto survives = [&](Pair pair) { return !((pair.first | pair.second) >> cell & 1); };
    CHECK(node.floors[cell] >= node.mines[cell]);
    CHECK(node.floors[cell] <= node.mines[cell] + std::ranges::count_if(pairs, survives));
  }
  return counted;
}

// Where one load holds all the fillings, islands change no count.
bool check_islands(Worker& worker, const Problem& problem, Node<1> node, Patterns<1> patterns) {
  node.patterns = patterns;
  Node<1> whole = node;
  whole.frontier = node.frontier.joined(worker, node.undecided);
  if (!node.frontier.islands.any() || whole.frontier.fillings.size() > 64) return false;
  node.count_twins(worker, problem);
  whole.count_twins(worker, problem);
  CHECK(node.losses.least == whole.losses.least);
  for (const int cell : node.undecided) CHECK(node.floors[cell] == whole.floors[cell]);
  return true;
}

// A state below the first has dug cells and known mines in its frame.
Count check_own_patterns(Worker& worker, const Problem& problem, Node<1> node) {
  node.undecided_sums = {};
  node.survey(worker, problem);
  if (!node.mined.any()) return 0;
  node.find_floors(worker, problem);
  const Layouts layouts = layouts_of(worker, node.frontier);
  Count pairs = 0;
  for (const Pattern<1>& pattern : find_patterns(worker, node, 300))
    for (const Layout layout : layouts) {
      if (!has(layout, pattern, pattern.one)) continue;
      const Layout twin = layout ^ pattern.moved().words[0];
      CHECK(std::ranges::binary_search(layouts, twin) && are_twins(*node.frame, layout, twin));
      ++pairs;
    }
  return pairs;
}

Count check_listing(Worker& worker, const Problem& problem, const Node<1>& node,
                    const std::set<Layout>& layouts, Patterns<1> patterns, Count most) {
  Frame<1> frame = *node.frame;
  const Frontier<1> whole = node.frontier.joined(worker, node.undecided);
  const Count listed = TwinLister<1>(worker, problem, whole).list(frame, patterns, most).count;
  CHECK(listed <= most);
  std::vector<Pair> pairs;
  for (Count index = 0; index < listed; ++index) {
    Layout one = 0, either = 0;
    for (int cell = 0; cell < frame.cells; ++cell) {
      one |= (frame.one_twin.mines_at(cell)[8 * (index / 64)] >> index % 64 & 1) << cell;
      either |= (frame.either_twin.mines_at(cell)[8 * (index / 64)] >> index % 64 & 1) << cell;
    }
    const auto made_it = [&](const Pattern<1>& pattern) {
      return has(one, pattern, pattern.one) && (one | pattern.other.words[0]) == either;
    };
    // A sheet does not say which of several patterns made a pair, but all that fit make twins.
    CHECK(std::ranges::any_of(patterns, made_it));
    if (std::ranges::count_if(patterns, made_it) == 1)
      pairs.push_back({one, one ^ std::ranges::find_if(patterns, made_it)->moved().words[0]});
  }
  check_losses(frame, layouts, pairs);
  return listed;
}

}  // namespace

int main() {
  int many_fillings = 0, with_islands = 0;
  Count counted = 0, listed = 0, dropped = 0, own_pairs = 0;
  for (int trial = 0; trial < 90; ++trial) {
    Random random(trial);
    const Grid squares = make_grid(4 + random.below(2), 4 + random.below(2),
                                   {.wrap = random.below(8) == 0, .knight = random.below(8) == 0});
    const Grid grid = trial < 60  ? squares
                      : trial % 2 ? shaded(squares, -1, 1)
                                  : random_graph(random, 14, {.lies = false, .laws = false});
    Start start(random, grid, trial % 3 ? 4 : 2, 6, 0);
    const Problem& problem = start.problem;
    Worker& worker = start.team.leader();
    const Node<1>& node = start.node;
    if (node.layouts.count < 2) continue;
    const Layouts list = start.layouts();
    const std::set<Layout> layouts(list.begin(), list.end());

    const Patterns<1> patterns = find_patterns(worker, node, node.layouts.count / 8);
    counted += check_counting(worker, problem, node, layouts, patterns, dropped);
    listed += check_listing(worker, problem, node, layouts, patterns, trial % 4 ? 1 << 20 : 20);
    with_islands += check_islands(worker, problem, node, patterns);
    play(random, worker, problem, node, 20, [&](const Node<1>& part, const Digs&) {
      own_pairs += check_own_patterns(worker, problem, part);
    });
    many_fillings += node.frontier.fillings.size() > 64;
  }
  CHECK(many_fillings >= 5 && counted > 1000 && listed > 1000 && dropped > 100);
  CHECK(with_islands >= 10 && own_pairs > 300);
}
