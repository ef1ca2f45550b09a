#include "count/path_weights.hpp"

#include <utility>

namespace demine {

PathWeights::PathWeights(const Grid& grid, Position position, Prior prior, Budget& budget,
                         size_t memory_limit)
    : prior_(prior), memory_limit_(memory_limit), odds_(memory_limit) {
  budget.spend(grid.size() / 4);
  constraints_.build(grid, position);
  fits_ = prior.total ? odds_.weigh(constraints_, *prior.total, budget)
                      : odds_.weigh_by_density(constraints_, prior.density, budget);
  if (!fits_) return;

  const Wide mine(prior.total ? 1 : prior.density / (1 - prior.density));
  for (int cells = 0; cells <= kMaxNeighbours; ++cells) {
    weights_[cells][0] = Wide(1);
    for (int mines = 1; mines <= cells; ++mines) {
      weights_[cells][mines] = weights_[cells - 1][mines - 1] * mine;
      weights_[cells][mines] += weights_[cells - 1][mines];
    }
  }
  loose_mines_ = prior.total.value_or(0) - constraints_.known_mines();
  for (int32_t group = 0; group < std::ssize(constraints_.groups()); ++group)
    if (sweep().is_settled(group)) loose_mines_ -= sweep().least(group);

  hold(sweep().bytes() + 2 * sizeof(Series) * sweep().state_count());
  before_.resize(sweep().state_count());
  after_.resize(sweep().state_count());
  for (const Sweep::Component& component : sweep().components()) weigh_component(component, budget);
  join_components(budget);
}

Series PathWeights::completions(int kept) const {
  if (!prior_.total) return Series::one();
  Series ways{frontier().least, std::vector<Wide>(frontier().length() + kept)};
  const int cells = constraints_.interior_size() - kept;
  const int most = std::min(cells, loose_mines_ - ways.least);
  Wide binomial(1);
  for (int mines = std::max(0, loose_mines_ - (ways.end() - 1)); mines <= most; ++mines) {
    ways.weights[loose_mines_ - mines - ways.least] = binomial;
    scale(binomial, cells - mines, mines + 1);
  }
  return ways;
}

void PathWeights::weigh_component(const Sweep::Component& component, Budget& budget) {
  const auto extend = [&](const Series& from, Series& to, const Sweep::Step& step, int mines) {
    const size_t held = to.bytes();
    to.add(from, weight(group_size(step.group), mines), counted(mines), budget);
    hold(to.bytes() - held);
  };
  before_[component.start] = after_[component.finish] = Series::one();
  const auto steps = sweep().steps(component);
  for (const Sweep::Step& step : steps)
    for (const Sweep::Edge& edge : sweep().edges(step))
      extend(before_[edge.from], before_[edge.to], step, edge.mines);
  for (auto step = steps.rbegin(); step != steps.rend(); ++step)
    for (const Sweep::Edge& edge : sweep().edges(*step))
      extend(after_[edge.to], after_[edge.from], *step, edge.mines);
}

void PathWeights::join_components(Budget& budget) {
  std::vector<Series> parts;
  for (const Sweep::Component& component : sweep().components())
    parts.push_back(after_[component.start]);
  if (parts.empty()) parts.push_back(Series::one());
  levels_.push_back(std::move(parts));
  while (levels_.back().size() > 1) {
    const std::vector<Series>& below = levels_.back();
    std::vector<Series> pairs;
    for (size_t left = 0; left < below.size(); left += 2) {
      const bool is_alone = left + 1 == below.size();
      pairs.push_back(is_alone ? below[left] : product(below[left], below[left + 1], budget));
      hold(pairs.back().bytes());
    }
    levels_.push_back(std::move(pairs));
  }
}

void PathWeights::hold(size_t bytes) { require_memory(bytes_ += bytes, memory_limit_); }

}  // namespace demine
