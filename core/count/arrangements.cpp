#include "count/arrangements.hpp"

#include <algorithm>
#include <vector>

#include "count/sweep.hpp"

namespace demine {
namespace {

// For each state, the numbers of mines that the rest of the board can take.
class Completions {
 public:
  Completions(const Sweep& sweep, int most_mines, int interior_size, Budget& budget)
      : row_(most_mines + 1) {
    const size_t size = (sweep.state_count() + size_t{1}) * row_;
    require_memory(sweep.bytes() + size, sweep.memory_limit());
    can_take_.resize(size);
    // The state after a component's finish starts the next one, or stands for the interior.
    std::fill_n(row(sweep.state_count()), std::min(most_mines, interior_size) + 1, true);
    for (size_t index = sweep.components().size(); index-- > 0;) {
      const Sweep::Component& component = sweep.components()[index];
      std::copy_n(row(component.finish + 1), row_, row(component.finish));
      for (uint32_t step = component.end_step; step-- > component.first_step;) {
        for (const Sweep::Edge& edge : sweep.edges(sweep.steps()[step])) {
          budget.spend(1 + row_ / 64);
          for (size_t mines = edge.mines; mines < row_; ++mines)
            row(edge.from)[mines] |= row(edge.to)[mines - edge.mines];
        }
      }
    }
  }

  bool can_take(uint32_t state, int mines) const {
    return mines >= 0 && can_take_[state * row_ + mines];
  }

 private:
  uint8_t* row(uint32_t state) { return &can_take_[state * row_]; }

  size_t row_;
  std::vector<uint8_t> can_take_;
};

// The edges of a step that leave a state, which may be the finish of the component before.
std::span<const Sweep::Edge> edges_from(std::span<const Sweep::Edge> edges, uint32_t state) {
  state = std::max(state, edges.front().from);
  const auto first = std::partition_point(edges.begin(), edges.end(),
                                          [&](const auto& edge) { return edge.from < state; });
  return {first, std::find_if(first, edges.end(), [&](auto& edge) { return edge.from != state; })};
}

}  // namespace

void list_arrangements(const Constraints& constraints, int total, Budget& budget,
                       const ArrangementVisitor& visit, size_t memory_limit) {
  Sweep sweep(memory_limit);
  if (!sweep.build(constraints, budget)) return;
  std::vector<uint8_t> mines(constraints.groups().size());
  int left = total - constraints.known_mines();
  for (int32_t group = 0; group < std::ssize(mines); ++group) {
    if (sweep.is_settled(group)) mines[group] = static_cast<uint8_t>(sweep.least(group));
    left -= mines[group];
  }
  if (left < 0 || left > constraints.hidden_count()) return;
  const Completions completions(sweep, left, constraints.interior_size(), budget);
  if (!completions.can_take(0, left)) return;
  const auto steps = sweep.steps();
  if (steps.empty()) return visit(mines, left);

  // A stack of our own, since a frontier can be longer than the call stack is deep.
  struct Choice {
    std::span<const Sweep::Edge> untried;
    int left;
  };
  std::vector<Choice> path{{edges_from(sweep.edges(steps[0]), 0), left}};
  while (!path.empty()) {
    budget.spend(1);
    Choice& choice = path.back();
    if (choice.untried.empty()) {
      path.pop_back();
      continue;
    }
    const Sweep::Edge edge = choice.untried.front();
    choice.untried = choice.untried.subspan(1);
    left = choice.left - edge.mines;
    if (!completions.can_take(edge.to, left)) continue;
    mines[steps[path.size() - 1].group] = edge.mines;
    if (path.size() == steps.size())
      visit(mines, left);
    else
      path.push_back({edges_from(sweep.edges(steps[path.size()]), edge.to), left});
  }
}

}  // namespace demine
