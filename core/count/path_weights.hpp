// The weight of every way into and out of each state of a position's sweep.
//
// Odds keeps only what each group holds. A whole neighbourhood spans several groups, and a random
// layout spans them all, so both need the weights in between.
#pragma once

#include <optional>
#include <stdexcept>
#include <vector>

#include "count/odds.hpp"
#include "count/series.hpp"

namespace demine {

// With a total, which includes the known mines, every layout is equally likely. With none, each
// hidden cell is a mine independently with chance `density`, and every series has the one term for
// 0.
struct Prior {
  std::optional<int> total;
  double density = 0;
};

// Never changes once built, so threads may share one.
class PathWeights {
 public:
  // Throws LimitReached.
  PathWeights(const Grid& grid, Position position, Prior prior, Budget& budget,
              size_t memory_limit = kDefaultCountMemory);

  // Whether any layout fits. The rest needs one.
  bool fits() const { return fits_; }
  const PathWeights& fitting() const {
    if (!fits_) throw std::invalid_argument("no layout fits");
    return *this;
  }

  const Prior& prior() const { return prior_; }
  const Constraints& constraints() const { return constraints_; }
  const Odds& odds() const { return odds_; }
  const Sweep& sweep() const { return odds_.sweep(); }

  int group_size(int32_t group) const { return constraints_.groups()[group].cells.size(); }

  // The weight of all the ways to put `mines` mines in `cells` cells, and their place in a series.
  Wide weight(int cells, int mines) const { return weights_[cells][mines]; }
  int counted(int mines) const { return prior_.total ? mines : 0; }

  // From the start of a state's component to it, and from it to the finish.
  const Series& before(uint32_t state) const { return before_[state]; }
  const Series& after(uint32_t state) const { return after_[state]; }

  // Level 0 has a series for each component, or the series 1 if there is none. Part i of the next
  // level is the product of parts 2i and 2i + 1, and the last level is the whole frontier.
  const std::vector<std::vector<Series>>& levels() const { return levels_; }
  const Series& frontier() const { return levels_.back()[0]; }

  // With a total: the mines that the components and the interior share.
  int loose_mines() const { return loose_mines_; }

  // In proportion, the ways to fill all but `kept` interior cells, by the mines that the components
  // and the kept cells hold together.
  Series completions(int kept) const;

  // The memory that is not yet used.
  size_t spare_bytes() const { return memory_limit_ - bytes_; }

 private:
  void weigh_component(const Sweep::Component& component, Budget& budget);
  void join_components(Budget& budget);
  void hold(size_t bytes);

  Prior prior_;
  size_t memory_limit_;
  size_t bytes_ = 0;
  Constraints constraints_;
  Odds odds_;
  bool fits_ = false;
  int loose_mines_ = 0;
  std::array<std::array<Wide, kMaxNeighbours + 1>, kMaxNeighbours + 1> weights_{};
  std::vector<Series> before_;
  std::vector<Series> after_;
  std::vector<std::vector<Series>> levels_;
};

}  // namespace demine
