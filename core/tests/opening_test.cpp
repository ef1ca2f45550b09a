#include <bit>
#include <cmath>
#include <map>

#include "board/deal.hpp"
#include "check.hpp"
#include "opening/chances.hpp"
#include "opening/sizes.hpp"

namespace demine::testing {
namespace {

using namespace opening;

// The share of each layout that fits, as a mask of its mines.
using Shares = std::map<uint64_t, double>;

Shares enumerate(const Grid& grid, Position position, Prior prior) {
  uint64_t hidden = 0;
  uint64_t flags = 0;
  for (Cell cell = 0; cell < grid.size(); ++cell) {
    hidden |= uint64_t{position[cell] == kHidden} << cell;
    flags |= uint64_t{position[cell] == kKnownMine} << cell;
  }
  Shares shares;
  double whole = 0;
  std::vector<uint8_t> layout(grid.size());
  for (uint64_t chosen = hidden;; chosen = (chosen - 1) & hidden) {
    const uint64_t mines = chosen | flags;
    bool fits = !prior.total || std::popcount(mines) == *prior.total;
    for (Cell cell = 0; cell < grid.size(); ++cell) layout[cell] = mines >> cell & 1 ? kMine : 0;
    for (Cell cell = 0; fits && cell < grid.size(); ++cell)
      if (position[cell] <= kMaxShown)
        fits = grid.meaning(position[cell]) >> sum_around(grid, layout, cell) & 1;
    const double odds = prior.total ? 1 : prior.density / (1 - prior.density);
    if (fits) whole += shares[mines] = std::pow(odds, std::popcount(mines));
    if (chosen == 0) break;
  }
  for (auto& [mines, share] : shares) share /= whole;
  return shares;
}

void check_chances(const Grid& grid, Position position, const PathWeights& paths,
                   const Shares& shares) {
  Budget budget;
  const std::vector<double> chances =
      opening_chances(grid, position, paths, Interior::kExact, budget);
  for (Cell cell = 0; cell < grid.size(); ++cell) {
    uint64_t area = uint64_t{1} << cell;
    for (const Cell other : grid.neighbours(cell)) area |= uint64_t{1} << other;
    double expected = 0;
    for (const auto& [mines, share] : shares)
      if (position[cell] == kHidden && (mines & area) == 0) expected += share;
    CHECK(std::abs(chances[cell] - expected) <= 1e-12 * expected);
  }
}

// Pearson's statistic, and its degrees of freedom, over many positions.
struct Fit {
  double statistic = 0;
  double freedom = 0;
};

void check_draws(Position position, const PathWeights& paths, const Shares& shares, Random& random,
                 Fit& fit) {
  constexpr int kDraws = 1500;
  Sampler sampler(position, paths);
  std::map<uint64_t, int> counts;
  for (int draw = 0; draw < kDraws; ++draw) {
    uint64_t mines = 0;
    const auto cells = sampler.draw(random);
    for (const Cell cell : cells) mines |= uint64_t{1} << cell;
    CHECK(shares.contains(mines) && std::popcount(mines) == std::ssize(cells));
    ++counts[mines];
  }
  for (const auto& [mines, share] : shares)
    fit.statistic += std::pow(counts[mines] - kDraws * share, 2) / (kDraws * share);
  fit.freedom += static_cast<double>(shares.size()) - 1;
}

void check_position(const Grid& grid, Position position, Prior prior, Random& random, Fit& fit) {
  Budget budget;
  const PathWeights paths(grid, position, prior, budget);
  CHECK(paths.fits());
  const Shares shares = enumerate(grid, position, prior);
  check_chances(grid, position, paths, shares);
  check_draws(position, paths, shares, random, fit);
}

void check_fit(const Fit& fit) {
  CHECK(std::abs(fit.statistic - fit.freedom) < 5 * std::sqrt(2 * fit.freedom));
}

void test_random_positions() {
  Random random(1);
  Fit fit;
  for (int round = 0; round < 250; ++round) {
    const Rules rules{random.below(4) == 0, random.below(4) == 0, random.below(2) == 0};
    const Grid grid = random.below(2) == 0 ? make_grid(8, 2, rules) : make_grid(5, 3, rules);
    const int mines = 3 + random.below(5);
    std::vector<uint8_t> position(grid.size());
    Dealer(grid, mines, 0, FirstClick::kAny).deal(random, position);
    for (uint8_t& code : position) {
      if (code == kMine)
        code = random.below(5) == 0 ? kKnownMine : kHidden;
      else if (random.below(2) == 0)
        code = kHidden;
    }
    const Prior prior{random.below(4) == 0 ? std::nullopt : std::optional(mines), 0.4};
    check_position(grid, position, prior, random, fit);
  }
  check_fit(fit);
}

// Each x1x1x is a component of one mine or two, and the total ties the five together.
void test_components_that_share_a_total() {
  const Grid grid = make_grid(27, 1);
  const auto position = make_position("x1x1xx1x1xxxx1x1xx1x1xx1x1x");
  Random random(3);
  Fit fit;
  for (const int total : {5, 7, 9, 12}) check_position(grid, position, {total}, random, fit);
  check_position(grid, position, {std::nullopt, 0.4}, random, fit);
  check_fit(fit);
}

void test_two_openings_both_count_the_numbers_between_them() {
  const Grid grid = make_grid(5, 5);
  const auto position = make_position(
      "xxxx!"
      "xxxxx"
      "xx!xx"
      "xxxxx"
      "!xxxx");
  Budget budget;
  Random random(2);
  const PathWeights paths(grid, position, {3}, budget);
  Sampler sampler(position, paths);
  std::vector<int32_t> classes(25, 1);
  classes[0] = classes[24] = 0;
  std::vector<Tally> tallies(2);
  tally_every_cell(grid, position, classes, sampler, 3, random, budget, tallies);
  CHECK(tallies[0].layouts == 3 && tallies[0].hits == 6 && tallies[0].cells == 6 * 12);
  CHECK(tallies[0].cells_squared == 3 * 24 * 24);
  CHECK(tally_one_cell(grid, position, 24, sampler, 5, random, budget).cells == 5 * 12);
}

}  // namespace
}  // namespace demine::testing

int main() {
  demine::testing::test_random_positions();
  demine::testing::test_components_that_share_a_total();
  demine::testing::test_two_openings_both_count_the_numbers_between_them();
}
