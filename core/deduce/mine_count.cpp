#include "deduce/mine_count.hpp"

#include <algorithm>
#include <bit>
#include <unordered_map>

#include "deduce/weighted.hpp"

namespace demine::deduce {
namespace {

enum class Kind { kMines, kSafe };

// The fewest cells of a kind among a clue's undecided cells, and how many those are.
struct Demand {
  int fewest;
  int cells;
};

inline Demand demand(const Knowledge& known, Sum clue, Kind kind) {
  const auto [counts, cells] = known.grid().is_weighted()
                                   ? weigh_mines(known, clue)
                                   : MineCounts{known.needs(clue), known.undecided_around(clue)};
  const int most_mines = std::bit_width(counts) - 1;
  return {kind == Kind::kMines ? std::countr_zero(counts) : cells - most_mines, cells};
}

// Spread each clue's demand evenly over its cells. Clues that share no cell then demand no more
// than the sum, over the cells, of the largest share that any clue gives to that cell.
int demand_at_most(const Knowledge& known, std::span<const Sum> frontier, Kind kind,
                   CellSet& seen) {
  constexpr int kWhole = 840;  // up to eight cells share it exactly, and more round up
  int64_t sum = 0;
  seen.clear();
  for (const Sum clue : frontier) {
    for (const Cell cell : known.grid().cells_of(clue)) {
      if (!known.is_undecided(cell) || !seen.insert(cell)) continue;
      int share = 0;
      for (const Sum other : known.grid().sums_over(cell)) {
        if (!known.is_number(other)) continue;
        const auto [fewest, cells] = demand(known, other, kind);
        share = std::max(share, (kWhole * fewest + cells - 1) / cells);
      }
      sum += share;
    }
  }
  return static_cast<int>(sum / kWhole);
}

// Of one group's clues, those that share no cell and demand the most, in the fewest cells.
class Packing {
 public:
  static constexpr size_t kMostClues = 64;

  struct Choice {
    int demand = 0;
    int cells = 0;
    uint64_t clues = 0;
  };

  Packing(const Knowledge& known, std::span<const Sum> clues, Kind kind, Budget& budget)
      : budget_(budget), overlaps_(clues.size()) {
    std::unordered_map<Cell, uint64_t> clues_at;
    for (size_t at = 0; at < clues.size(); ++at) {
      const uint64_t bit = uint64_t{1} << at;
      const auto [fewest, cells] = demand(known, clues[at], kind);
      alone_.push_back({fewest, cells, bit});
      if (alone_.back().demand > 0) useful_ |= bit;
      for (const Cell cell : known.grid().cells_of(clues[at]))
        if (known.is_undecided(cell)) clues_at[cell] |= bit;
    }
    for (const auto& [cell, sharing] : clues_at)
      for (uint64_t rest = sharing; rest != 0; rest &= rest - 1)
        overlaps_[std::countr_zero(rest)] |= sharing;
  }

  Choice best() { return best_of(useful_); }

 private:
  Choice best_of(uint64_t clues) {
    if (clues == 0) return {};
    if (const auto found = known_.find(clues); found != known_.end()) return found->second;
    budget_.spend(8);
    const int first = std::countr_zero(clues);
    const Choice without = best_of(clues & (clues - 1));
    Choice with = best_of(clues & ~overlaps_[first]);
    with.demand += alone_[first].demand;
    with.cells += alone_[first].cells;
    with.clues |= alone_[first].clues;
    const bool better =
        std::pair(with.demand, -with.cells) >= std::pair(without.demand, -without.cells);
    return known_[clues] = better ? with : without;
  }

  Budget& budget_;
  std::vector<Choice> alone_;
  std::vector<uint64_t> overlaps_;
  uint64_t useful_ = 0;
  std::unordered_map<uint64_t, Choice> known_;
};

// Adds clues that share no cell to `chosen`, and returns what they demand together.
int choose_clues(const Knowledge& known, std::span<const Sum> frontier, Kind kind, CellSet& seen,
                 Budget& budget, std::vector<Cell>& chosen) {
  int sum = 0;
  std::vector<Cell> group;
  seen.clear();
  for (const Cell seed : frontier) {
    gather_group(known, seed, seen, group);
    if (group.empty()) continue;
    // No player counts along so many numbers. What this misses, enumeration finds.
    group.resize(std::min(group.size(), Packing::kMostClues));
    const Packing::Choice choice = Packing(known, group, kind, budget).best();
    sum += choice.demand;
    for (uint64_t rest = choice.clues; rest != 0; rest &= rest - 1)
      chosen.push_back(group[std::countr_zero(rest)]);
  }
  return sum;
}

}  // namespace

bool find_mine_count(const Knowledge& known, std::span<const Sum> frontier, CellSet& scratch,
                     Budget& budget, Step& step) {
  for (const Kind kind : {Kind::kMines, Kind::kSafe}) {
    const int left = kind == Kind::kMines ? known.mines_left() : known.safe_left();
    if (left < 0) throw Contradiction();
    int all_demands = 0;
    for (const Sum clue : frontier) all_demands += demand(known, clue, kind).fewest;
    if (all_demands < left || demand_at_most(known, frontier, kind, scratch) < left) continue;

    step.begin(Rule::kMineCount);
    const int demanded = choose_clues(known, frontier, kind, scratch, budget, step.clues);
    if (demanded > left) throw Contradiction();
    if (demanded < left) continue;

    scratch.clear();
    for (const Sum clue : step.clues)
      for (const Cell cell : known.grid().cells_of(clue)) scratch.insert(cell);
    auto& decided = kind == Kind::kMines ? step.safe : step.mines;
    for (Cell cell = 0; cell < known.grid().size(); ++cell)
      if (known.is_undecided(cell) && !scratch.contains(cell)) decided.push_back(cell);
    if (!decided.empty()) return true;
  }
  return false;
}

bool total_may_matter(const Knowledge& known, std::span<const Sum> frontier, CellSet& scratch) {
  int mines_at_most = 0, safe_at_most = 0;
  scratch.clear();
  for (const Sum clue : frontier) {
    int new_cells = 0;
    for (const Cell cell : known.grid().cells_of(clue))
      new_cells += known.is_undecided(cell) && scratch.insert(cell);
    const Demand mines = demand(known, clue, Kind::kMines), safe = demand(known, clue, Kind::kSafe);
    mines_at_most += std::min(new_cells, safe.cells - safe.fewest);
    safe_at_most += std::min(new_cells, mines.cells - mines.fewest);
  }
  return known.mines_left() <= mines_at_most || known.safe_left() <= safe_at_most;
}

}  // namespace demine::deduce
