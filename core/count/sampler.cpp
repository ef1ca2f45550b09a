#include "count/sampler.hpp"

#include <utility>

namespace demine {
namespace {

double uniform(Random& random) { return static_cast<double>(random.next() >> 11) * 0x1p-53; }

// One of [first, end) by its weight, where the weights add up to `whole`. Whatever the rounding,
// it is never one that weighs nothing.
int choose(int first, int end, Wide whole, Random& random, auto weight_of) {
  if (end - first == 1) return first;
  double left = uniform(random);
  int chosen = first;
  for (int option = first; option < end && left >= 0; ++option) {
    const Wide weight = weight_of(option);
    if (is_zero(weight)) continue;
    chosen = option;
    left -= ratio(weight, whole);
  }
  return chosen;
}

}  // namespace

Sampler::Sampler(Position position, const PathWeights& paths)
    : paths_(paths.fitting()),
      completions_(paths.completions(0)),
      whole_(complete(paths.frontier(), completions_)) {
  const Constraints& constraints = paths.constraints();
  for (Cell cell = 0; cell < std::ssize(position); ++cell) {
    if (position[cell] == kKnownMine) mines_.push_back(cell);
    if (constraints.is_interior(position, cell)) interior_.push_back(cell);
  }
  for (int32_t group = 0; group < std::ssize(constraints.groups()); ++group) {
    if (!paths.sweep().is_settled(group) || paths.sweep().least(group) == 0) continue;
    const ShortList& cells = constraints.groups()[group].cells;
    if (paths.sweep().least(group) == cells.size())
      mines_.insert(mines_.end(), cells.begin(), cells.end());
    else
      settled_.push_back(group);
  }
  certain_ = mines_.size();
}

std::span<const Cell> Sampler::draw(Random& random) {
  mines_.resize(certain_);
  for (const int32_t group : settled_) draw_group(group, paths_.sweep().least(group), random);

  const Series& frontier = paths_.frontier();
  const int in_frontier = choose(frontier.least, frontier.end(), whole_, random, [&](int mines) {
    return frontier.at(mines) * completions_.at(mines);
  });
  if (!paths_.sweep().components().empty())
    draw_part(paths_.levels().size() - 1, 0, in_frontier, random);

  if (paths_.prior().total) {
    draw_among(interior_, paths_.loose_mines() - in_frontier, random);
  } else {
    for (const Cell cell : interior_)
      if (uniform(random) < paths_.prior().density) mines_.push_back(cell);
  }
  return mines_;
}

void Sampler::draw_part(size_t level, size_t part, int mines, Random& random) {
  if (level == 0) return draw_component(paths_.sweep().components()[part], mines, random);
  const std::vector<Series>& below = paths_.levels()[level - 1];
  if (2 * part + 1 == below.size()) return draw_part(level - 1, 2 * part, mines, random);
  const Series& left = below[2 * part];
  const Series& right = below[2 * part + 1];
  const int in_left = choose(left.least, left.end(), paths_.levels()[level][part].at(mines), random,
                             [&](int share) { return left.at(share) * right.at(mines - share); });
  draw_part(level - 1, 2 * part, in_left, random);
  draw_part(level - 1, 2 * part + 1, mines - in_left, random);
}

void Sampler::draw_component(const Sweep::Component& component, int mines, Random& random) {
  uint32_t state = component.start;
  for (const Sweep::Step& step : paths_.sweep().steps(component)) {
    const auto all = paths_.sweep().edges(step);
    const auto first = std::ranges::lower_bound(all, state, {}, &Sweep::Edge::from);
    const std::span edges(first, std::find_if(first, all.end(), [&](const Sweep::Edge& edge) {
                            return edge.from != state;
                          }));
    const auto weight_of = [&](int option) {
      const Sweep::Edge& edge = edges[option];
      return paths_.weight(paths_.group_size(step.group), edge.mines) *
             paths_.after(edge.to).at(mines - paths_.counted(edge.mines));
    };
    const Sweep::Edge& taken = edges[choose(0, static_cast<int>(edges.size()),
                                            paths_.after(state).at(mines), random, weight_of)];
    draw_group(step.group, taken.mines, random);
    mines -= paths_.counted(taken.mines);
    state = taken.to;
  }
}

void Sampler::draw_group(int32_t group, int mines, Random& random) {
  if (mines == 0) return;
  const ShortList& members = paths_.constraints().groups()[group].cells;
  std::array<Cell, kMaxNeighbours> cells;
  std::ranges::copy(members, cells.begin());
  draw_among(std::span(cells).first(members.size()), mines, random);
}

void Sampler::draw_among(std::span<Cell> cells, int mines, Random& random) {
  for (int laid = 0; laid < mines; ++laid)
    std::swap(cells[laid], cells[laid + random.below(static_cast<uint32_t>(cells.size() - laid))]);
  mines_.insert(mines_.end(), cells.begin(), cells.begin() + mines);
}

}  // namespace demine
