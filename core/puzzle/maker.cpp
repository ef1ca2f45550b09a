#include "puzzle/maker.hpp"

#include <algorithm>
#include <numeric>

#include "deduce/refutation.hpp"

namespace demine::puzzle {
namespace {

// These decide which puzzle a seed gives.
constexpr int kMostIdleNudges = 400;
constexpr uint64_t kSweepLimit = 50'000'000;
constexpr uint64_t kMostEnumerating = 150'000'000;  // for one layout
constexpr uint64_t kFollowableSweep = 4'000;

// These only decide when to give up.
constexpr int kMostLayouts = 20'000;
constexpr uint64_t kMostWork = 400'000'000;

std::vector<Cell> every_cell(const Grid& grid) {
  std::vector<Cell> cells(grid.size());
  std::iota(cells.begin(), cells.end(), 0);
  return cells;
}

}  // namespace

Maker::Maker(const Grid& dealt, const Grid& solved, const Request& request)
    : request_(request),
      dealer_(dealt, request.mines, 0, FirstClick::kAny),
      grader_(solved, request.gives_total ? std::optional(request.mines) : std::nullopt,
              every_cell(solved), kSweepLimit),
      follower_(solved, grader_.known().total(), kFollowableSweep),
      puzzle_{std::vector<uint8_t>(dealt.size()), std::vector<uint8_t>(dealt.size())} {
  if (&dealt != &solved) told_total_.emplace(dealt, request.mines, every_cell(dealt), kSweepLimit);
}

std::optional<Puzzle> Maker::make(Random& seeded, Budget& budget) {
  // Or else a seed's easy puzzle would give away the solution of its hard one.
  Random random(seeded.next(),
                8 * static_cast<int>(request_.easiest) + static_cast<int>(request_.hardest));
  const uint64_t give_up_at = budget.spent() + kMostWork;
  hardest_ = request_.hardest;
  for (int layouts = 0; layouts < kMostLayouts && budget.spent() < give_up_at; ++layouts) {
    dealer_.deal(random, budget, puzzle_.layout);
    try {
      if (!mend(random, give_up_at, budget)) continue;
      take_spare_clues(random, budget);
      puzzle_.grade = grader_.grade(puzzle_.clues, hardest_, budget).value();
      if (puzzle_.grade < request_.easiest) continue;
      if (puzzle_.grade < Rule::kEnumeration || can_be_followed(budget)) return puzzle_;
      if (budget.spent() > give_up_at - kMostWork / 2) throw OutOfWork();
    } catch (const LimitReached&) {  // too tangled to enumerate
      hardest_ = std::max(request_.easiest, Rule::kPair);
    }
  }
  return {};
}

// Even with every number shown, a mine may be beyond the rules allowed. This moves such mines, and
// takes back each move that leaves more of them. False if it long gains nothing.
bool Maker::mend(Random& random, uint64_t give_up_at, Budget& budget) {
  std::vector<Cell> unsolved;
  std::vector<uint8_t> best;
  for (int idle = 0; idle < kMostIdleNudges && budget.spent() < give_up_at; ++idle) {
    if (!best.empty()) {
      puzzle_.layout = best;
      const Cell mine = unsolved[random.below(static_cast<uint32_t>(unsolved.size()))];
      budget.spend(best.size());
      if (!dealer_.nudge(mine, random, puzzle_.layout)) continue;
    }
    const int left = show_every_number(budget);
    if (left == 0) return true;
    if (!best.empty() && left > std::ssize(unsolved)) continue;
    if (left < std::ssize(unsolved)) idle = 0;
    best = puzzle_.layout;
    unsolved.clear();
    for (Cell cell = 0; cell < std::ssize(best); ++cell)
      if (grader_.known().is_undecided(cell)) unsolved.push_back(cell);
  }
  return false;
}

// Returns how many mines cannot be found.
int Maker::show_every_number(Budget& budget) {
  std::ranges::replace_copy(puzzle_.layout, puzzle_.clues.begin(), kMine, kHidden);
  grader_.grade(puzzle_.clues, hardest_, budget);
  return grader_.known().undecided();
}

void Maker::take_spare_clues(Random& random, Budget& budget) {
  std::vector<Cell> clues;
  for (Cell cell = 0; cell < std::ssize(puzzle_.clues); ++cell) {
    if (puzzle_.clues[cell] == kHidden) continue;
    clues.push_back(cell);
    std::swap(clues.back(), clues[random.below(static_cast<uint32_t>(clues.size()))]);
  }
  const std::vector<uint8_t> solved = grader_.solved();
  const uint64_t stop_at = budget.spent() + kMostEnumerating;
  // Complete logic never proves more from fewer clues, so for it one pass is enough.
  for (bool again = true; again;) {
    again = false;
    for (const Cell clue : clues) {
      if (puzzle_.clues[clue] == kHidden) continue;
      if (hardest_ >= Rule::kEnumeration && budget.spent() > stop_at) throw OutOfWork();
      if (!is_spare(clue, solved, budget)) continue;
      puzzle_.clues[clue] = kHidden;
      again = hardest_ < Rule::kEnumeration;
    }
  }
}

bool Maker::is_spare(Cell clue, Position solved, Budget& budget) {
  const bool can_ask_quickly = told_total_ && hardest_ >= Rule::kEnumeration;
  return (!can_ask_quickly ||
          told_total_->is_spare(puzzle_.clues, solved, clue, hardest_, budget)) &&
         grader_.is_spare(puzzle_.clues, solved, clue, hardest_, budget);
}

// Whether a person could solve it: each hard step has few cases, or takes just one supposition.
bool Maker::can_be_followed(Budget& budget) {
  follower_.reset();
  follower_.observe(puzzle_.clues);
  const deduce::Knowledge& known = follower_.known();
  const int cells = known.grid().size();
  deduce::Step step;
  for (Cell cell = 0, idle = 0; idle < cells; cell = (cell + 1) % cells, ++idle) {
    if (idle == 0) {
      while (follower_.next(kAnyRule, budget, step)) {
        for (const Cell mine : step.mines) follower_.set(mine, kKnownMine);
        for (const Cell safe : step.safe) follower_.set(safe, kUnknown);
      }
    }
    if (!known.is_undecided(cell)) continue;
    const bool is_mine = puzzle_.layout[cell] == kMine;
    step.begin(known.total() ? Rule::kEnumerationWithTotal : Rule::kEnumeration);
    (is_mine ? step.mines : step.safe).push_back(cell);
    if (!deduce::easiest_refutation(known, step, {}, Budget::kUnlimited, budget)) continue;
    follower_.set(cell, is_mine ? kKnownMine : kUnknown);
    idle = -1;
  }
  return known.undecided() == 0;
}

}  // namespace demine::puzzle
