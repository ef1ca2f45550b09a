#include "generate/generator.hpp"

#include <algorithm>
#include <numeric>

#include "board/flood.hpp"
#include "generate/moments.hpp"
#include "generate/repair.hpp"

namespace demine::generate {
namespace {

// These counts decide which board a seed gives, so changing one changes users' boards.
constexpr int kDrawnCells = 120'000;  // draws times cells before repair begins: 250 on Expert
constexpr int kDrawnCellsSquared = 400'000;  // the same where a 0 opens nothing: 60 on 9x9
constexpr int kFewestDraws = 16;
constexpr uint64_t kMostListed = 50'000;
constexpr int kHastyPasses = 24;
constexpr uint64_t kSweepLimit = 100'000;
constexpr int kIdleHardeningsPerCell = 8;

// These only decide when to give up.
constexpr int kMostTooEasy = 100'000;
constexpr int kMostWonAtOnce = 2'000;
constexpr int kMostDeadEnds = 4;
constexpr int kMostHardenings = 200;
constexpr uint64_t kMostHardeningWork = 500'000'000;

// The next set of this size in 0 .. count - 1, in dictionary order. False after the last.
bool next_combination(std::vector<int>& chosen, int count) {
  const int size = static_cast<int>(chosen.size());
  int at = size - 1;
  while (at >= 0 && chosen[at] == count - size + at) --at;
  if (at < 0) return false;
  std::iota(chosen.begin() + at, chosen.end(), chosen[at] + 1);
  return true;
}

// Past 30% of mines only the smallest boards ever pass by chance, and so where a 0 opens nothing.
int draws_for(const Grid& grid, int mines) {
  if (!grid.opens(0)) return kDrawnCellsSquared / grid.size() / grid.size();
  const bool dense = 10 * mines > 3 * grid.size();
  return std::max(kFewestDraws, kDrawnCells / grid.size() / (dense ? 4 : 1));
}

bool first_dig_wins(const Grid& grid, std::span<const uint8_t> layout, const Request& request) {
  std::vector<uint8_t> position(grid.size(), kHidden);
  std::vector<Cell> opened;
  dig_start(grid, layout, request.start, position, opened);
  return std::ssize(opened) == grid.size() - request.mines;
}

}  // namespace

Generator::Generator(const Grid& grid, const Request& request)
    : grid_(grid),
      request_(request),
      hardest_(request.grade && *request.grade < Rule::kEnumeration ? *request.grade
                                                                    : Rule::kEnumerationWithTotal),
      dealer_(grid, request.mines, request.start, FirstClick::kOpening),
      playthrough_(grid, request.mines, kSweepLimit),
      layout_(grid.size()) {
  const Geometry geometry = geometry_of(grid);
  if (Sieve::covers(geometry)) sieve_.emplace(grid, geometry);
  if (RivalFinder::covers(grid, geometry)) rivals_.emplace(grid);
}

Result Generator::generate(Random& random, Budget& budget) {
  if (request_.hard_moments == 0) return generate_any(random, budget);
  const uint64_t stop_at = budget.spent() + kMostHardeningWork;
  for (int tries = 0; tries < kMostHardenings && budget.spent() < stop_at; ++tries) {
    if (const Result easy = generate_any(random, budget); !easy.found()) return easy;
    if (harden(random, stop_at, budget) && try_layout(hardest_, budget) == Trial::kQualifies)
      return {Outcome::kRepaired, playthrough_.grade()};
  }
  return {Outcome::kNoneFound};
}

// Such boards are too rare to draw. So it moves one mine at a time, and takes back each move that
// costs a hard moment or brings a guess. False if it long gains none.
bool Generator::harden(Random& random, uint64_t stop_at, Budget& budget) {
  const auto any_place = [&, places = dealer_.places()](bool with_mine) {
    for (;;) {
      const Cell cell = places[random.below(static_cast<uint32_t>(places.size()))];
      if ((layout_[cell] == kMine) == with_mine) return cell;
    }
  };
  int reached = hard_moments(budget);
  const bool can_move = request_.mines > 0 && request_.mines < std::ssize(dealer_.places());
  std::vector<uint8_t> before;
  for (int idle = 0; reached < request_.hard_moments; ++idle) {
    if (!can_move || idle > kIdleHardeningsPerCell * grid_.size() || budget.spent() > stop_at)
      return false;
    before = layout_;
    const Cell from = any_place(true), to = any_place(false);
    dealer_.move_mine(from, to, random, layout_);
    const int now = hard_moments(budget);
    if (now > reached) idle = 0;
    if (now < reached) layout_ = before;
    reached = std::max(reached, now);
  }
  return true;
}

// Of the layout as it stands; -1 if it needs a guess, or a rule past the grade.
int Generator::hard_moments(Budget& budget) {
  budget.spend(100);
  if (hardest_ < Rule::kEnumeration &&
      !playthrough_.play(layout_, request_.start, hardest_, budget))
    return -1;
  const auto moments = count_hard_moments(playthrough_, layout_, request_.start, budget);
  return moments && moments->cleared ? moments->count : -1;
}

Result Generator::generate_any(Random& random, Budget& budget) {
  last_resort_.clear();
  if (draw(random, budget)) return {Outcome::kDrawn, playthrough_.grade()};
  const bool listed = can_list();
  if (listed ? choose_from_list(random, budget) : repair(random, budget))
    return {listed ? Outcome::kDrawn : Outcome::kRepaired, playthrough_.grade()};
  if (last_resort_.empty()) return {listed ? Outcome::kNoneExists : Outcome::kNoneFound};
  layout_ = last_resort_;
  return {Outcome::kDrawn, Rule::kSingle};
}

// Every board that is handed out has passed this, from scratch and as it finally stands.
Generator::Trial Generator::try_layout(Rule hardest, Budget& budget) {
  budget.spend(grid_.size() / 4);  // for the deal
  if (!playthrough_.play(layout_, request_.start, hardest, budget)) return Trial::kStuck;
  const Rule grade = playthrough_.grade();
  if (grade == Rule::kSingle && first_dig_wins(grid_, layout_, request_)) {
    if (last_resort_.empty() && request_.grade.value_or(grade) == grade) last_resort_ = layout_;
    return Trial::kWonByFirstDig;
  }
  return request_.grade.value_or(grade) == grade ? Trial::kQualifies : Trial::kTooEasy;
}

bool Generator::draw(Random& random, Budget& budget) {
  for (int draws = draws_for(grid_, request_.mines); draws > 0; --draws) {
    budget.spend(grid_.size() / 8);
    const auto mines = dealer_.choose_mines(random);
    const bool hopeless = (sieve_ && sieve_->needs_guess(mines)) ||
                          (rivals_ && rivals_->needs_guess(mines, request_.start, budget));
    // Lies take random numbers, and the draws that follow must not depend on what was skipped.
    if (!hopeless || !grid_.is_truthful()) dealer_.lay(mines, random, layout_);
    if (hopeless) continue;
    if (try_layout(hardest_, budget) == Trial::kQualifies) return true;
  }
  return false;
}

bool Generator::can_list() const {
  // Where numbers can lie, the mines alone are not the whole board.
  if (!grid_.is_truthful()) return false;
  const auto places = static_cast<int>(dealer_.places().size());
  const uint64_t most = kMostListed * 64 / std::max(64, grid_.size());
  uint64_t layouts = 1;
  for (int chosen = 0; chosen < std::min(request_.mines, places - request_.mines); ++chosen) {
    layouts = layouts * (places - chosen) / (chosen + 1);
    if (layouts > most) return false;
  }
  return true;
}

bool Generator::choose_from_list(Random& random, Budget& budget) {
  const auto places = dealer_.places();
  std::vector<int> chosen(request_.mines);
  std::iota(chosen.begin(), chosen.end(), 0);
  std::vector<Cell> mines(request_.mines);
  std::vector<uint8_t> kept;
  uint32_t found = 0;
  do {
    std::ranges::transform(chosen, mines.begin(), [&](int place) { return places[place]; });
    dealer_.lay(mines, random, layout_);
    if (try_layout(hardest_, budget) == Trial::kQualifies && random.below(++found) == 0)
      kept = layout_;
  } while (next_combination(chosen, static_cast<int>(places.size())));
  if (found == 0) return false;
  layout_ = kept;
  return try_layout(hardest_, budget) == Trial::kQualifies;
}

bool Generator::repair(Random& random, Budget& budget) {
  // Enumeration would make repair slower and its boards no more like random ones.
  const Rule hardest = request_.grade ? hardest_ : Rule::kMineCount;
  Repairer repairer(grid_, dealer_, playthrough_, layout_, random, budget);
  int passes = 0, too_easy = 0, won_at_once = 0, dead_ends = 0;
  const auto start_over = [&](int& count) {
    dealer_.deal(random, layout_);
    passes = 0;
    ++count;
  };
  dealer_.deal(random, layout_);
  while (too_easy < kMostTooEasy && won_at_once < kMostWonAtOnce && dead_ends < kMostDeadEnds &&
         !repairer.is_spent()) {
    switch (try_layout(hardest, budget)) {
      case Trial::kQualifies:
        return true;
      case Trial::kTooEasy:
        start_over(too_easy);
        break;
      case Trial::kWonByFirstDig:
        repairer.bring_mines_together();
        ++won_at_once;
        break;
      case Trial::kStuck:
        if (++passes <= kHastyPasses) {
          if (!repairer.press_on(hardest)) passes = kHastyPasses;
        } else if (!repairer.creep(request_.start, hardest)) {
          start_over(dead_ends);
        }
    }
  }
  return false;
}

}  // namespace demine::generate
