// Draws layouts that fit a position, each with its true chance. There is no chain to mix and no
// draw is rejected: every choice is made by the weight of the layouts that can still follow it.
#pragma once

#include <span>
#include <vector>

#include "board/random.hpp"
#include "count/path_weights.hpp"

namespace demine {

// For one thread.
class Sampler {
 public:
  // `paths` are those of `position`, and outlive the sampler. Throws std::invalid_argument if no
  // layout fits.
  Sampler(Position position, const PathWeights& paths);

  // The mines of a layout, known mines included. Valid until the next draw.
  std::span<const Cell> draw(Random& random);

 private:
  void draw_part(size_t level, size_t part, int mines, Random& random);
  void draw_component(const Sweep::Component& component, int mines, Random& random);
  void draw_group(int32_t group, int mines, Random& random);
  void draw_among(std::span<Cell> cells, int mines, Random& random);

  const PathWeights& paths_;
  Series completions_;
  Wide whole_;
  std::vector<Cell> interior_;
  std::vector<int32_t> settled_;  // the settled groups in which the mines have a choice of cells
  std::vector<Cell> mines_;       // the certain ones first
  size_t certain_;
};

}  // namespace demine
