#include "bot/evaluator.hpp"

#include <algorithm>
#include <numeric>

namespace demine::bot {
namespace {

// Sizes are cut off a little past Expert's, where the network has seen no examples.
constexpr double kMostCells = 600;
constexpr double kMostLayouts = 0x1p450;

constexpr int kSafeCellsSurveyed = 8;
constexpr int kGuessesSurveyed = 10;
constexpr int kGuessesDescribed = 3;

// From 0 towards 1, and one half at `half`.
double saturated(double value, double half) { return value / (value + half); }

bool is_on_edge(const Grid& grid, Cell cell) {
  return std::ssize(grid.neighbours(cell)) < grid.most_neighbours();
}

// The rough chance that all the cells that tell `one` from `other` are mines.
double chance_of_walls(const WeighedPosition& weighed, Cell one, Cell other) {
  double chance = 1;
  for (const auto& [own, rival] : {std::pair(one, other), std::pair(other, one)}) {
    const auto shared = weighed.grid().neighbours(rival);
    for (const Cell cell : weighed.grid().neighbours(own))
      if (weighed.position()[cell] == kHidden && cell != rival && !std::ranges::count(shared, cell))
        chance *= weighed.chance(cell);
  }
  return chance;
}

// The rough share of the layouts that are lost to 50/50s between two cells of this group.
double pair_losses(const WeighedPosition& weighed, int32_t group) {
  const ShortList& cells = weighed.constraints().groups()[group].cells;
  if (cells.size() < 2 || cells.size() > 3) return 0;
  double walled = 0;
  for (int one = 1; one < cells.size(); ++one)
    walled += chance_of_walls(weighed, cells[one - 1], cells[one]);
  const double mixed =
      weighed.odds().share(group, 1) + (cells.size() == 3 ? weighed.odds().share(group, 2) : 0);
  return walled * mixed / cells.size();
}

// How freely play could spread from a cell: the most interior cells around one beside it.
int room_beyond(const WeighedPosition& weighed, Cell cell) {
  const auto is_interior = [&](Cell at) { return weighed.is_interior(at); };
  int most = 0;
  for (const Cell other : weighed.grid().neighbours(cell))
    if (is_interior(other))
      most =
          std::max<int>(most, std::ranges::count_if(weighed.grid().neighbours(other), is_interior));
  return most;
}

}  // namespace

const Summary& Evaluator::summarise(const WeighedPosition& weighed, double spared) {
  size_ = 0;
  surveyor_.start(weighed);
  add(approximate_log2(std::max(spared, 0.1)));
  add_whole_board(weighed);
  add_next_guesses(weighed, !add_safe_cells(weighed));
  add_frontier(weighed);
  add_stretches();
  return summary_;
}

void Evaluator::add_whole_board(const WeighedPosition& weighed) {
  const Constraints& constraints = weighed.constraints();
  const Grid& grid = weighed.grid();
  const double inside = weighed.odds().interior_chance();
  const int interior = inside > 0 && inside < 1 ? constraints.interior_size() : 0;
  int frontier = 0;
  double mines = inside * interior;
  for (const Group& group : constraints.groups()) {
    if (!weighed.is_undecided(group.cells[0])) continue;
    frontier += group.cells.size();
    mines += group.cells.size() * weighed.chance(group.cells[0]);
  }
  // Most 50/50s are in corners and along edges.
  int corners = 0, edges = 0;
  for (Cell cell = 0; cell < grid.size(); ++cell) {
    if (is_on_edge(grid, cell) && weighed.is_interior(cell))
      ++(is_like_corner(grid, std::ssize(grid.neighbours(cell))) ? corners : edges);
  }
  const double undecided = std::max(interior + frontier, 1);
  const double density = interior > 0 ? inside : mines / undecided;
  const double bits = approximate_log2(std::min(weighed.layouts(), kMostLayouts));
  const double size = std::min(undecided, kMostCells);
  add(size, approximate_log2(size), bits, approximate_log2(1 + bits), saturated(bits, 4));
  add(mines / undecided, density, saturated(mines, 4), density * density * size);
  add(saturated(interior, 4), saturated(interior, 30), saturated(frontier, 20));
  add(std::min(corners, 4), std::min(corners, 4) * density, std::min(edges, 100) * density);
}

// Returns whether any of them may tell something.
bool Evaluator::add_safe_cells(const WeighedPosition& weighed) {
  const Constraints& constraints = weighed.constraints();
  int safe = 0, telling = 0, outward = 0, interior = 0, covered = 0, fewest_loose = 8;
  int room = 0, most_room = 0;
  float stall = 1, outward_stall = 1, no_zero = 1, variance = 0;
  for (const Group& group : constraints.groups()) {
    if (!weighed.is_safe(group.cells[0])) continue;
    for (const Cell cell : group.cells) {
      ++safe;
      if (telling == kSafeCellsSurveyed) continue;
      const Surroundings around = surveyor_.around(cell);
      if (!around.may_tell()) continue;
      ++telling;
      outward += around.interior > 0;
      interior += around.interior;
      covered += around.nearly_covered_clues;
      variance += around.frontier_variance;
      fewest_loose = std::min(fewest_loose, around.loose);
      stall *= 1 - around.chance_to_decide();
      if (around.interior == 0) continue;
      outward_stall *= 1 - around.loose_all_safe;
      no_zero *= 1 - around.all_safe;
      const int beyond = room_beyond(weighed, cell);
      room += beyond;
      most_room = std::max(most_room, beyond);
    }
  }
  const bool interior_is_safe =
      constraints.interior_size() > 0 && weighed.odds().interior_chance() == 0;
  add(telling > 0, telling > 1, saturated(telling, 3), saturated(safe, 3), interior_is_safe);
  add(outward > 0, saturated(outward, 2), saturated(interior, 6), saturated(covered, 2));
  add(stall, outward_stall, no_zero, saturated(variance, 1), saturated(fewest_loose, 2));
  add(saturated(room, 8), most_room, stall * (telling > 0), outward_stall * (outward > 0));
  return telling > 0 || interior_is_safe;
}

void Evaluator::add_next_guesses(const WeighedPosition& weighed, bool is_stuck) {
  const auto groups = weighed.constraints().groups();
  by_chance_.clear();
  for (int32_t group = 0; group < std::ssize(groups); ++group)
    if (const Cell cell = groups[group].cells[0]; weighed.is_undecided(cell))
      by_chance_.emplace_back(weighed.chance(cell), group);
  std::ranges::sort(by_chance_);

  const double inside =
      weighed.constraints().interior_size() > 0 ? weighed.odds().interior_chance() : 0.5;
  std::array<double, kGuessesDescribed> risks;
  risks.fill(0.5);
  int surveyed = 0, described = 0;
  double least_cost = 0.6, second_cost = 0.6, least_outward_risk = 0.5;
  Surroundings safest, cheapest;
  for (const auto& [risk, group] : by_chance_) {
    for (const Cell cell : groups[group].cells) {
      if (++surveyed > kGuessesSurveyed) break;
      const Surroundings around = surveyor_.around(cell);
      if (!around.may_tell()) continue;
      if (described == 0) safest = around;
      if (described < kGuessesDescribed) risks[described++] = risk;
      if (around.interior > 0) least_outward_risk = std::min(least_outward_risk, risk);
      const double cost = risk + 0.12 * (1 - around.chance_to_decide());
      if (cost < least_cost) cheapest = around;
      second_cost = std::min(second_cost, std::max(cost, least_cost));
      least_cost = std::min(least_cost, cost);
    }
  }
  // Cells with the very same risk are often safe together.
  int alike = 0, nearly_as_safe = 0;
  for (const auto& [risk, group] : by_chance_) {
    alike += std::abs(risk - risks[0]) < 1e-9;
    nearly_as_safe += risk < risks[0] + 0.04 ? groups[group].cells.size() : 0;
  }
  const double least_risk = std::min(risks[0], inside);
  add(least_risk, least_cost, second_cost, least_outward_risk, std::min(risks[1], inside));
  add(saturated(alike, 2), saturated(nearly_as_safe, 4), saturated(cheapest.interior, 2),
      saturated(cheapest.nearly_covered_clues, 1), saturated(cheapest.frontier_variance, 0.5));
  for (const double value : {least_risk, least_cost, least_outward_risk, risks[0], risks[1],
                             risks[2], inside, double{safest.chance_to_decide()}})
    add(is_stuck ? value : 0);
}

// Doubt about a cell is dearer the fewer cells are left that could clear it up.
void Evaluator::add_frontier(const WeighedPosition& weighed) {
  const Constraints& constraints = weighed.constraints();
  stretches_.resize(constraints.clues().size());
  for (int32_t clue = 0; clue < std::ssize(stretches_); ++clue) stretches_[clue] = {clue};
  for (const Group& group : constraints.groups())
    if (weighed.is_undecided(group.cells[0]))
      for (const int32_t clue : group.clues)
        stretch_of(clue).parent = stretch_of(group.clues[0]).parent;

  constexpr std::array kBinByWitnesses{0, 0, 1, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4};
  static_assert(kBinByWitnesses.size() == kMaxNeighbours + 1);
  std::array<std::array<double, 5>, 3> doubt{};
  double spared = 1, on_edges = 0, beside_safe = 0, unlikely = 0;
  for (int32_t index = 0; index < std::ssize(constraints.groups()); ++index) {
    const Group& group = constraints.groups()[index];
    if (!weighed.is_undecided(group.cells[0])) continue;
    const double chance = weighed.chance(group.cells[0]);
    const double variance = chance * (1 - chance);
    Stretch& stretch = stretch_of(group.clues[0]);
    stretch.cells += group.cells.size();
    stretch.least_chance = std::min(stretch.least_chance, static_cast<float>(chance));
    spared *= 1 - std::min(pair_losses(weighed, index), 0.5);
    unlikely += group.cells.size() * std::max(0.0, 0.15 - chance);
    for (const Cell cell : group.cells) {
      int witnesses = 0, interior = 0;
      bool touches_safe = false;
      for (const Cell other : weighed.grid().neighbours(cell)) {
        witnesses += weighed.is_undecided(other);
        interior += weighed.is_interior(other);
        touches_safe |= (weighed.position()[other] == kHidden) & (weighed.chance(other) == 0);
      }
      stretch.interior_contacts += interior;
      stretch.touches_safe |= touches_safe;
      if (is_on_edge(weighed.grid(), cell)) on_edges += variance;
      (touches_safe ? beside_safe
                    : doubt[(interior > 0) + (interior > 2)][kBinByWitnesses[witnesses]]) +=
          variance;
    }
  }
  add(approximate_log2(std::max(spared, 0.05)), saturated(on_edges, 2), saturated(beside_safe, 2),
      saturated(unlikely, 0.3));
  for (const double sum :
       {doubt[0][0], doubt[0][1], doubt[0][2], doubt[0][3] + doubt[0][4], doubt[1][0] + doubt[1][1],
        doubt[1][2], doubt[1][3], doubt[1][4], doubt[2][2] + doubt[2][3], doubt[2][4]})
    add(saturated(sum, 3));
}

// A stretch that no safe cell touches may well cost a guess, the more so if it is walled in.
void Evaluator::add_stretches() {
  std::array<double, 4> risks{}, counts{};
  double sealed_cells = 0, touched = 0, touched_cells = 0, touched_contacts = 0, touched_risk = 0;
  for (const Stretch& stretch : stretches_) {
    if (stretch.cells == 0) continue;
    if (stretch.touches_safe) {
      ++touched;
      touched_cells += stretch.cells;
      touched_contacts += stretch.interior_contacts;
      if (stretch.interior_contacts <= 4) touched_risk += stretch.least_chance;
      continue;
    }
    const int contacts = stretch.interior_contacts;
    const int openness = (contacts > 0) + (contacts > 4) + (contacts > 10);
    risks[openness] += stretch.least_chance;
    counts[openness] += 1;
    if (contacts == 0) sealed_cells += stretch.cells;
  }
  for (const double risk : risks) add(saturated(risk, 2));
  for (const double count : counts) add(saturated(count, 4));
  add(saturated(sealed_cells, 10), saturated(touched, 2), saturated(touched_cells, 10),
      saturated(touched_contacts, 20), saturated(touched_risk, 1));
}

Evaluator::Stretch& Evaluator::stretch_of(int32_t clue) {
  while (stretches_[clue].parent != clue)
    clue = stretches_[clue].parent = stretches_[stretches_[clue].parent].parent;
  return stretches_[clue];
}

}  // namespace demine::bot
