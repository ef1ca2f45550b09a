#include "generate/law_generator.hpp"

#include <algorithm>

#include "board/flood.hpp"
#include "generate/moments.hpp"

namespace demine::generate {
namespace {

// These counts decide which board a seed gives.
constexpr int kCellsDrawnForOneDig = 8192;  // draws times cells before clues are added
constexpr int kCellsPerRandomClue = 16;
constexpr size_t kMostClueTests = 2'000'000;  // clues times cells, past which none is taken back
constexpr uint64_t kLawSweepLimit = 100'000;

// This only decides when to give up.
constexpr uint64_t kMostLawWork = 500'000'000;

// Laws link all the numbers of a board, which makes the harder rules slow. They must be asked for.
Rule hardest_for(const Request& request) {
  const Rule grade =
      request.grade.value_or(request.hard_moments ? Rule::kEnumeration : Rule::kPair);
  return grade < Rule::kEnumeration ? grade : Rule::kEnumerationWithTotal;
}

}  // namespace

LawGenerator::LawGenerator(const Grid& grid, const Request& request, FirstClick first_click)
    : grid_(grid),
      request_(request),
      first_click_(first_click),
      hardest_(hardest_for(request)),
      anywhere_(grid, request.mines, request.start, FirstClick::kAny),
      playthrough_(grid, request.mines, kLawSweepLimit),
      layout_(grid.size()) {
  if (request.mines + std::ssize(first_dig()) > grid.size()) return;
  try {
    sparing_.emplace(grid, request.mines, request.start, first_click);
  } catch (const NoLayout&) {
    sparing_.reset();
  }
}

StartedBoard LawGenerator::deal(Random& random, Budget& budget) {
  lay_mines(random, budget);
  if (is_spared_) return started(first_dig());
  const int wanted = first_click_ == FirstClick::kOpening ? grid_.size() / kCellsPerRandomClue : 1;
  std::vector<uint8_t> hidden(grid_.size(), kHidden);
  std::vector<Cell> given;
  do {
    given.push_back(any_safe_cell(hidden, random));
    hidden[given.back()] = kUnknown;
  } while (std::ssize(given) < std::min(wanted, (grid_.size() - request_.mines) / 2));
  return started(given);
}

std::optional<StartedBoard> LawGenerator::generate(Random& random, Budget& budget) {
  const uint64_t stop_at = budget.spent() + kMostLawWork;
  for (int draws = 0; budget.spent() < stop_at; ++draws) {
    const bool is_late = draws >= kCellsDrawnForOneDig / grid_.size();
    budget.spend(5000);
    lay_mines(random, budget);
    const auto given = is_spared_ && !is_late ? first_dig() : enough_clues(random, budget);
    if (!qualifies(given, budget)) continue;
    StartedBoard board = started(given);
    const bool is_won = std::ranges::count(board.seen, kHidden) == request_.mines;
    if (!is_won || is_late) return board;
  }
  return {};
}

void LawGenerator::lay_mines(Random& random, Budget& budget) {
  is_spared_ = sparing_.has_value();
  try {
    if (is_spared_) return sparing_->deal(random, budget, layout_);
  } catch (const NoLayout&) {
    is_spared_ = false;
  }
  anywhere_.deal(random, budget, layout_);
}

std::vector<Cell> LawGenerator::first_dig() const {
  if (first_click_ == FirstClick::kAny) return {};
  std::vector<Cell> cells{request_.start};
  const auto around = grid_.neighbours(request_.start);
  if (first_click_ == FirstClick::kOpening) cells.insert(cells.end(), around.begin(), around.end());
  return cells;
}

Cell LawGenerator::any_safe_cell(Position among, Random& random) const {
  for (;;) {
    const auto cell = static_cast<Cell>(random.below(grid_.size()));
    if (among[cell] == kHidden && layout_[cell] != kMine) return cell;
  }
}

// Gives a clue whenever play is stuck, and then takes back those that later ones made needless.
std::vector<Cell> LawGenerator::enough_clues(Random& random, Budget& budget) {
  const std::vector<uint8_t> blank(grid_.size(), kHidden);
  std::vector<Cell> given = is_spared_ ? first_dig() : std::vector{any_safe_cell(blank, random)};
  const size_t kept = is_spared_ ? given.size() : 0;
  deduce::Solver& solver = playthrough_.solver();
  for (bool won = clears(given, budget); !won;
       won = playthrough_.resume(layout_, hardest_, budget)) {
    given.push_back(any_safe_cell(solver.known().position(), random));
    solver.set(given.back(), layout_[given.back()]);
  }
  if (given.size() * layout_.size() > kMostClueTests) return given;
  for (size_t at = given.size(); at-- > kept && given.size() > 1;) {
    std::vector<Cell> fewer = given;
    fewer.erase(fewer.begin() + static_cast<ptrdiff_t>(at));
    if (clears(fewer, budget)) given = std::move(fewer);
  }
  return given;
}

bool LawGenerator::clears(std::vector<Cell> given, Budget& budget) {
  playthrough_.give(std::move(given));
  return playthrough_.play(layout_, request_.start, hardest_, budget);
}

bool LawGenerator::qualifies(const std::vector<Cell>& given, Budget& budget) {
  if (request_.hard_moments > 0) {
    playthrough_.give(given);
    const auto moments = count_hard_moments(playthrough_, layout_, request_.start, budget);
    if (!moments || moments->count < request_.hard_moments) return false;
  }
  return clears(given, budget) &&
         request_.grade.value_or(playthrough_.grade()) == playthrough_.grade();
}

StartedBoard LawGenerator::started(const std::vector<Cell>& given) const {
  StartedBoard board{layout_, std::vector<uint8_t>(grid_.size(), kHidden),
                     is_spared_ && given == first_dig(), playthrough_.grade()};
  std::vector<Cell> opened;
  for (const Cell cell : given) flood(grid_, layout_, cell, board.seen, opened);
  return board;
}

}  // namespace demine::generate
