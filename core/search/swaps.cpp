#include "search/swaps.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <unordered_set>
#include <utility>

#include "grid/random.hpp"

namespace demine::search {
namespace {

// A swap is built from shifts of one mine. Four make the chain of 50/50s along a side of 11.
constexpr int kMostShifts = 4;
constexpr int kMostWalls = 6;  // those of two cells side by side, far from any edge
constexpr size_t kMostSwaps = 256;

struct Shift {
  int from;
  int to;
};

// Shifts, and the sites whose count they change. It is a swap if all of those can be mines.
struct Draft {
  std::array<Shift, kMostShifts> shifts{};
  int shift_count = 0;
  std::array<int, kMostWalls> walls{};
  int wall_count = 0;
  double chance = 1;  // of the shifted cells alone

  std::span<const Shift> moved() const { return {shifts.data(), size_t(shift_count)}; }
  std::span<const int> changed() const { return {walls.data(), size_t(wall_count)}; }
  bool moves(int site) const {
    return std::any_of(moved().begin(), moved().end(),
                       [&](Shift shift) { return shift.from == site || shift.to == site; });
  }
};

class Finder {
 public:
  Finder(std::span<const ShortList> seen_by, std::span<const double> mine_chance,
         double least_chance)
      : seen_by_(seen_by),
        mine_chance_(mine_chance),
        least_chance_(least_chance),
        change_(seen_by.size()),
        shifts_near_(seen_by.size()) {}

  size_t drafts() const { return drafts_.size(); }

  std::vector<Swap> find(size_t most_drafts) {
    draft_single_shifts();
    for (size_t next = 0; next < drafts_.size() && drafts_.size() < most_drafts; ++next) {
      const Draft draft = drafts_[next];
      if (draft.shift_count == kMostShifts) break;
      // A chain that is likely enough has an end at an edge, and can be built from that end.
      if (draft.wall_count == kMostWalls) continue;
      // A further shift earns its place by hiding a change, without showing more than it hides.
      for (const int wall : draft.changed()) {
        for (const Shift shift : shifts_near_[wall]) {
          extend(draft, shift, draft.wall_count);
          extend(draft, {shift.to, shift.from}, draft.wall_count);
        }
      }
    }
    return likeliest();
  }

 private:
  void draft_single_shifts() {
    std::vector<std::vector<int>> sees(seen_by_.size());
    for (int site = 0; site < std::ssize(seen_by_); ++site)
      if (mine_chance_[site] > 0)
        for (const int watcher : seen_by_[site]) sees[watcher].push_back(site);
    for (int from = 0; from < std::ssize(seen_by_); ++from) {
      std::vector<int> near = sees[from];
      for (const int watcher : seen_by_[from])
        near.insert(near.end(), sees[watcher].begin(), sees[watcher].end());
      std::sort(near.begin(), near.end());
      near.erase(std::unique(near.begin(), near.end()), near.end());
      for (const int to : near) {
        if (to <= from || !extend({}, {from, to}, kMostWalls)) continue;
        for (const int site : drafts_.back().changed()) shifts_near_[site].push_back({from, to});
        for (const int site : {from, to}) shifts_near_[site].push_back({from, to});
      }
    }
  }

  // Keeps the draft with one more shift, if it is new, likely enough and has few enough walls.
  bool extend(Draft draft, Shift shift, int most_walls) {
    draft.chance *= mine_chance_[shift.from] * (1 - mine_chance_[shift.to]);
    if (draft.chance < least_chance_ || draft.moves(shift.from) || draft.moves(shift.to))
      return false;
    draft.shifts[draft.shift_count++] = shift;

    uint64_t name = 0;
    for (const auto [from, to] : draft.moved()) {
      name += scramble(from + 1) - scramble(to + 1);
      for (const int site : seen_by_[from]) --change_[site];
      for (const int site : seen_by_[to]) ++change_[site];
    }
    for (const auto [from, to] : draft.moved()) change_[from] = change_[to] = 0;
    int walls = 0;
    for (const auto [from, to] : draft.moved()) {
      for (const int end : {from, to}) {
        for (const int site : seen_by_[end]) {
          if (std::exchange(change_[site], 0) == 0) continue;
          if (walls < kMostWalls) draft.walls[walls] = site;
          ++walls;
        }
      }
    }
    // A swap run backwards is the same swap.
    if (walls > most_walls || !names_.insert(std::min(name, -name)).second) return false;
    draft.wall_count = walls;
    drafts_.push_back(draft);
    return true;
  }

  std::vector<Swap> likeliest() const {
    std::vector<Swap> swaps;
    for (const Draft& draft : drafts_) {
      Swap swap{{}, {}, {}, draft.chance};
      for (const int wall : draft.changed()) swap.chance *= mine_chance_[wall];
      if (swap.chance < least_chance_) continue;
      swap.walls.assign(draft.changed().begin(), draft.changed().end());
      for (const auto [from, to] : draft.moved()) {
        swap.from.push_back(from);
        swap.to.push_back(to);
      }
      swaps.push_back(std::move(swap));
    }
    std::stable_sort(swaps.begin(), swaps.end(),
                     [](const Swap& one, const Swap& other) { return one.chance > other.chance; });
    if (swaps.size() > kMostSwaps) swaps.resize(kMostSwaps);
    return swaps;
  }

  std::span<const ShortList> seen_by_;
  std::span<const double> mine_chance_;
  double least_chance_;
  std::vector<int8_t> change_;  // all zero between calls
  std::vector<std::vector<Shift>> shifts_near_;
  std::vector<Draft> drafts_;
  std::unordered_set<uint64_t> names_;
};

}  // namespace

Swaps find_swaps(std::span<const ShortList> seen_by, std::span<const double> mine_chance,
                 double least_chance, size_t most_drafts) {
  Finder finder(seen_by, mine_chance, least_chance);
  std::vector<Swap> likeliest = finder.find(most_drafts);
  return {std::move(likeliest), finder.drafts()};
}

}  // namespace demine::search
