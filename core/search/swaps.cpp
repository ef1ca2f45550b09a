#include "search/swaps.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <unordered_set>
#include <utility>

#include "board/random.hpp"

namespace demine::search {
namespace {

// A swap is built from shifts of one mine. Four make the chain of 50/50s along a side of 11.
constexpr int kMostShifts = 4;
constexpr int kMostWalls = 6;  // those of two cells side by side, far from any edge

struct Shift {
  int from;
  int to;
};

struct Change {
  int site;
  int by;
};

// Shifts, and the sites whose sum they change. It is a swap if all of those can be mines.
struct Draft {
  std::array<Shift, kMostShifts> shifts{};
  int shift_count = 0;
  std::array<Change, kMostWalls> walls{};
  int wall_count = 0;
  double chance = 1;  // of the shifted cells alone
  uint64_t name = 0;  // negated for the same shifts run backwards

  std::span<const Shift> moved() const { return {shifts.data(), size_t(shift_count)}; }
  std::span<const Change> changed() const { return {walls.data(), size_t(wall_count)}; }
  bool moves(int site) const {
    return std::any_of(moved().begin(), moved().end(),
                       [&](Shift shift) { return shift.from == site || shift.to == site; });
  }
};

class Finder {
 public:
  Finder(std::span<const ShortList> seen_by, std::span<const int> weights,
         std::span<const double> mine_chance, double least_chance)
      : seen_by_(seen_by),
        weights_(weights),
        mine_chance_(mine_chance),
        least_chance_(least_chance),
        change_(seen_by.size()),
        singles_near_(seen_by.size()) {}

  size_t drafts() const { return drafts_.size(); }

  std::vector<Swap> find(size_t most_drafts) {
    draft_single_shifts();
    last_tried_.assign(drafts_.size(), SIZE_MAX);
    for (size_t next = 0; next < drafts_.size() && drafts_.size() < most_drafts; ++next) {
      const Draft draft = drafts_[next];
      if (draft.shift_count == kMostShifts) break;
      // A chain that is likely enough has an end at an edge, and can be built from that end.
      if (draft.wall_count == kMostWalls) continue;
      // A further shift earns its place by hiding a change, without showing more than it hides.
      for (const Change wall : draft.changed()) change_[wall.site] = wall.by;
      for (const Change wall : draft.changed()) {
        for (const size_t single : singles_near_[wall.site]) {
          if (std::exchange(last_tried_[single], next) == next) continue;
          extend(draft, drafts_[single], 1);
          extend(draft, drafts_[single], -1);
        }
      }
      for (const Change wall : draft.changed()) change_[wall.site] = 0;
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
        if (to <= from || !draft_single({from, to})) continue;
        for (const Change wall : drafts_.back().changed())
          singles_near_[wall.site].push_back(drafts_.size() - 1);
        for (const int site : {from, to}) singles_near_[site].push_back(drafts_.size() - 1);
      }
    }
  }

  double chance_of(Shift shift) const {
    return mine_chance_[shift.from] * (1 - mine_chance_[shift.to]);
  }

  // Keeps the shift as a draft, if it is likely enough and has few enough walls.
  bool draft_single(Shift shift) {
    Draft draft{
        {shift}, 1, {}, 0, chance_of(shift), scramble(shift.from + 1) - scramble(shift.to + 1)};
    if (draft.chance < least_chance_) return false;
    const auto add_wall = [&](int site, int by) {
      if (by == 0 || site == shift.from || site == shift.to) return true;
      if (draft.wall_count == kMostWalls) return false;
      draft.walls[draft.wall_count++] = {site, by};
      return true;
    };
    const auto sees = [&](int site, int end) {
      return std::ranges::count(seen_by_[end], site) > 0;
    };
    for (const int site : seen_by_[shift.from])
      if (!add_wall(site, sees(site, shift.to) * weights_[shift.to] - weights_[shift.from]))
        return false;
    for (const int site : seen_by_[shift.to])
      if (!sees(site, shift.from) && !add_wall(site, weights_[shift.to])) return false;
    drafts_.push_back(draft);
    return true;
  }

  // Keeps the draft with one more shift, forwards or backwards, if it is new, likely enough and has
  // no more walls. `change_` holds the draft's changes.
  void extend(const Draft& draft, const Draft& single, int direction) {
    const Shift forwards = single.shifts[0];
    const Shift shift = direction > 0 ? forwards : Shift{forwards.to, forwards.from};
    int walls = draft.wall_count - (change_[shift.from] != 0) - (change_[shift.to] != 0);
    for (const auto [site, by] : single.changed())
      walls += change_[site] == 0 ? !draft.moves(site) : -(change_[site] + direction * by == 0);
    const double chance = draft.chance * chance_of(shift);
    if (walls > draft.wall_count || chance < least_chance_ || draft.moves(shift.from) ||
        draft.moves(shift.to))
      return;
    Draft longer{
        draft.shifts, draft.shift_count, {}, 0, chance, draft.name + direction * single.name};
    if (!names_.insert(std::min(longer.name, -longer.name)).second) return;

    longer.shifts[longer.shift_count++] = shift;
    const auto add_wall = [&](int site, int by) {
      if (by != 0 && !longer.moves(site)) longer.walls[longer.wall_count++] = {site, by};
    };
    for (const auto [site, by] : single.changed()) add_wall(site, change_[site] + direction * by);
    for (const auto [site, by] : draft.changed())
      if (std::ranges::count(single.changed(), site, &Change::site) == 0) add_wall(site, by);
    drafts_.push_back(longer);
  }

  std::vector<Swap> likeliest() const {
    std::vector<Swap> swaps;
    for (const Draft& draft : drafts_) {
      Swap swap{{}, {}, {}, draft.chance};
      for (const Change wall : draft.changed()) swap.chance *= mine_chance_[wall.site];
      if (swap.chance < least_chance_) continue;
      for (const Change wall : draft.changed()) swap.walls.push_back(wall.site);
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
  std::span<const int> weights_;
  std::span<const double> mine_chance_;
  double least_chance_;
  std::vector<int> change_;
  std::vector<std::vector<size_t>> singles_near_;  // the first drafts, which have one shift
  std::vector<size_t> last_tried_;                 // the draft that each of those last extended
  std::vector<Draft> drafts_;
  std::unordered_set<uint64_t> names_;
};

}  // namespace

Swaps find_swaps(std::span<const ShortList> seen_by, std::span<const int> weights,
                 std::span<const double> mine_chance, double least_chance, size_t most_drafts) {
  Finder finder(seen_by, weights, mine_chance, least_chance);
  std::vector<Swap> likeliest = finder.find(most_drafts);
  return {std::move(likeliest), finder.drafts()};
}

}  // namespace demine::search
