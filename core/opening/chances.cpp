// No cell needs a count of its own. Its neighbourhood changes the weights of a few steps in a few
// components, so only those steps are taken again, and the rest of the board is weighed once for
// each set of components.
#include "opening/chances.hpp"

#include <limits>
#include <map>
#include <utility>

namespace demine::opening {
namespace {

constexpr int kMostCells = kMaxNeighbours + 1;

class Weigher {
 public:
  Weigher(const PathWeights& paths, Budget& budget)
      : paths_(paths),
        sweep_(paths.sweep()),
        budget_(budget),
        step_of_(paths.constraints().groups().size()),
        component_of_(sweep_.steps().size()),
        outsides_(paths.levels().size()) {
    for (uint32_t index = 0; index < sweep_.components().size(); ++index) {
      const Sweep::Component& component = sweep_.components()[index];
      for (uint32_t step = component.first_step; step < component.end_step; ++step) {
        step_of_[sweep_.steps()[step].group] = step;
        component_of_[step] = index;
      }
    }
    const int kept = std::min(kMostCells, paths.constraints().interior_size());
    Series cell = Series::one();
    cell.add(Series::one(), paths.weight(1, 1), paths.counted(1), budget);
    kept_.assign(kept + 1, Series::one());
    for (int cleared = kept; cleared-- > 0;)
      kept_[cleared] = product(kept_[cleared + 1], cell, budget);
    outsides_.back()[{0}] = paths.completions(kept);
    for (int cleared = 0; cleared <= kept; ++cleared) interior_only_.push_back(weigh({}, cleared));
  }

  // The weight of the layouts with no mine in `interior` interior cells, nor in one cell for each
  // time that `groups` names a group.
  Wide clear_weight(std::vector<int32_t>& groups, int interior) {
    Wide settled(1);
    std::vector<uint32_t> steps;
    std::ranges::sort(groups);
    for (size_t at = 0, earlier = 0; at < groups.size(); ++at) {
      const int32_t group = groups[at];
      earlier = at > 0 && groups[at - 1] == group ? earlier + 1 : 0;
      if (sweep_.is_settled(group)) {
        const int cells = paths_.group_size(group) - static_cast<int>(earlier);
        scale(settled, std::max(0, cells - sweep_.least(group)), cells);
      } else {
        steps.push_back(step_of_[group]);
      }
    }
    if (is_zero(settled)) return settled;
    std::ranges::sort(steps);
    return settled * (steps.empty() ? interior_only_[interior] : weigh(steps, interior));
  }

  Wide whole() const { return interior_only_[0]; }

 private:
  using Parts = std::vector<uint32_t>;

  // `steps` ascends, and names a step once for each of its group's cells that is clear.
  Wide weigh(std::span<const uint32_t> steps, int interior) {
    Series inside = kept_[interior];
    Parts components;
    while (!steps.empty()) {
      components.push_back(component_of_[steps[0]]);
      const uint32_t end_step = sweep_.components()[components.back()].end_step;
      const auto count =
          static_cast<size_t>(std::ranges::lower_bound(steps, end_step) - steps.begin());
      inside = product(inside, cleared_component(steps.first(count)), budget_);
      if (inside.weights.empty()) return {};
      steps = steps.subspan(count);
    }
    if (components.empty()) {
      components.push_back(0);
      inside = product(inside, paths_.levels()[0][0], budget_);
    }
    return complete(inside, outside(0, components));
  }

  Series cleared_component(std::span<const uint32_t> cleared) {
    uint32_t first_state = 0;
    for (uint32_t index = cleared.front(); index <= cleared.back(); ++index) {
      const Sweep::Step& step = sweep_.steps()[index];
      const int cells =
          paths_.group_size(step.group) - static_cast<int>(std::ranges::count(cleared, index));
      const uint32_t states = step.end_state - step.first_state;
      budget_.spend(1 + (states + step.end_edge - step.first_edge) / 2);
      if (next_.size() < states) next_.resize(states);
      for (Series& series : std::span(next_).first(states)) series.weights.clear();
      for (const Sweep::Edge& edge : sweep_.edges(step)) {
        const Series& from =
            index == cleared.front() ? paths_.before(edge.from) : layer_[edge.from - first_state];
        next_[edge.to - step.first_state].add(from, paths_.weight(cells, edge.mines),
                                              paths_.counted(edge.mines), budget_);
      }
      layer_.swap(next_);
      first_state = step.first_state;
    }
    Series whole;
    for (uint32_t state = first_state; state < sweep_.steps()[cleared.back()].end_state; ++state)
      whole.add_product(layer_[state - first_state], paths_.after(state), budget_);
    return whole;
  }

  // The weight of the rest of the board, by the mines in these parts and the kept cells together.
  // Sets of parts that lie near each other have the same parents, and so share the costly levels.
  const Series& outside(size_t level, const Parts& parts) {
    if (const auto known = outsides_[level].find(parts); known != outsides_[level].end())
      return known->second;
    Parts parents;
    for (const uint32_t part : parts)
      if (parents.empty() || parents.back() != part / 2) parents.push_back(part / 2);
    Series rest = outside(level + 1, parents);
    const std::vector<Series>& series = paths_.levels()[level];
    for (const uint32_t part : parts) {
      const uint32_t sibling = part ^ 1;
      if (sibling < series.size() && !std::ranges::binary_search(parts, sibling))
        rest = absorb(rest, series[sibling]);
    }
    budget_.spend(50 + rest.length() / 4);
    require_memory(bytes_ += 3 * sizeof(Series) + rest.bytes(), paths_.spare_bytes());
    return outsides_[level][parts] = std::move(rest);
  }

  Series absorb(const Series& completions, const Series& part) {
    Series rest{completions.least - part.least, {}};
    rest.weights.resize(completions.length() - part.length() + 1);
    for (int at = 0; at < part.length(); ++at) {
      budget_.spend(1 + rest.length() / 4);
      const Wide* terms = &completions.weights[at];
      for (Wide& sum : rest.weights) sum += part.weights[at] * *terms++;
    }
    return rest;
  }

  const PathWeights& paths_;
  const Sweep& sweep_;
  Budget& budget_;
  std::vector<uint32_t> step_of_;
  std::vector<uint32_t> component_of_;

  // A neighbourhood's worth of interior cells is kept out of every outside, so that one outside
  // serves however many of them are clear. These are their weights, by how many are.
  std::vector<Series> kept_;
  std::vector<Wide> interior_only_;

  std::vector<std::map<Parts, Series>> outsides_;
  size_t bytes_ = 0;
  std::vector<Series> layer_;
  std::vector<Series> next_;
};

}  // namespace

std::vector<double> opening_chances(const Grid& grid, Position position, const PathWeights& paths,
                                    Interior interior, Budget& budget) {
  std::vector<double> chances(grid.size()), risks(grid.size());
  if (!grid.opens(0)) return chances;
  paths.odds().fill(paths.constraints(), position, risks);
  Weigher weigher(paths, budget);
  std::vector<int32_t> groups;

  const auto chance_at = [&](Cell cell) -> double {
    groups.clear();
    int interior_cells = 0;
    bool has_mine = false;
    const auto include = [&](Cell member) {
      has_mine |= risks[member] == 1;
      if (risks[member] == 0 || risks[member] == 1) return;
      const int32_t group = paths.constraints().group_of(member);
      group == Constraints::kNoGroup ? void(++interior_cells) : groups.push_back(group);
    };
    include(cell);
    for (const Cell neighbour : grid.neighbours(cell)) include(neighbour);
    if (has_mine) return 0;
    if (groups.empty() && interior_cells == 0) return 1;

    Wide weight = weigher.clear_weight(groups, interior == Interior::kExact ? interior_cells : 0);
    if (interior == Interior::kIndependent)
      while (interior_cells-- > 0) weight = weight * Wide(1 - paths.odds().interior_chance());
    if (is_zero(weight)) return 0;
    return std::clamp(ratio(weight, weigher.whole()), std::numeric_limits<double>::min(),
                      1 - 0x1p-53);
  };

  for (Cell cell = 0; cell < grid.size(); ++cell) {
    budget.spend(3);
    if (position[cell] == kHidden) chances[cell] = chance_at(cell);
  }
  return chances;
}

}  // namespace demine::opening
