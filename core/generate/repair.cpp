#include "generate/repair.hpp"

#include <algorithm>

namespace demine::generate {
namespace {

// These counts decide which board a seed gives, so changing one changes users' boards.
constexpr int kMovesPerCell = 4;
constexpr int kSpotTries = 6;
constexpr int kPartnerTries = 64;
constexpr int kGentleRound = 40;
constexpr int kLateCells = 150;

// These only decide when to give up.
constexpr int kIdleMovesPerCell = 40;
constexpr uint64_t kMostWork = 500'000'000;

}  // namespace

Repairer::Repairer(const Grid& grid, const Dealer& dealer, Playthrough& playthrough,
                   std::span<uint8_t> layout, Random& random, Budget& budget)
    : grid_(grid),
      dealer_(dealer),
      playthrough_(playthrough),
      known_(playthrough.solver().known()),
      layout_(layout),
      random_(random),
      budget_(budget),
      spent_before_(budget.spent()) {
  if (!grid.opens(0)) gentle_.emplace(dealer, playthrough, layout, random);
}

bool Repairer::press_on(Rule hardest) {
  deduce::Solver& solver = playthrough_.solver();
  int fewest_undecided = known_.undecided(), idle = 0;
  for (int moves = kMovesPerCell * grid_.size(); moves > 0 && !is_spent(); --moves) {
    idle = known_.undecided() < fewest_undecided ? 0 : idle + 1;
    fewest_undecided = std::min(fewest_undecided, known_.undecided());
    const auto move = gentle_ ? choose_gentle_move(idle) : choose_move();
    if (!move) continue;
    dealer_.move_mine(move->from, move->to, random_, layout_);
    for (const Cell cell : {move->from, move->to}) solver.set(cell, kHidden);
    for (const Cell cell : {move->from, move->to})
      for (const Cell neighbour : grid_.neighbours(cell))
        if (known_.is_number(neighbour)) solver.set(neighbour, layout_[neighbour]);
    // Early on the total tells nothing, and gentle moves are too many to ask it after each.
    const bool is_early = gentle_ && known_.undecided() > kLateCells;
    if (playthrough_.resume(layout_, is_early ? std::min(hardest, Rule::kPair) : hardest, budget_))
      return true;
  }
  return false;
}

bool Repairer::creep(Cell start, Rule hardest) {
  std::vector<uint8_t> before;
  for (int idle = 0; idle < kIdleMovesPerCell * grid_.size() && !is_spent(); ++idle) {
    const auto move = choose_move();
    if (!move) continue;
    const int safe_left = known_.safe_left();
    before.assign(layout_.begin(), layout_.end());
    dealer_.move_mine(move->from, move->to, random_, layout_);
    if (playthrough_.play(layout_, start, hardest, budget_)) return true;
    if (known_.safe_left() < safe_left) idle = 0;
    if (known_.safe_left() <= safe_left) continue;
    std::ranges::copy(before, layout_.begin());
    playthrough_.play(layout_, start, hardest, budget_);
  }
  return false;
}

void Repairer::bring_mines_together() {
  choices_.clear();
  for (const Cell cell : dealer_.places())
    if (is_mine(cell)) choices_.push_back(cell);
  if (choices_.empty()) return;
  const Cell from = any_of(choices_);
  Cell to = any_of(choices_);
  if (to == from) to = any_of(dealer_.places());
  for (int steps = 0; steps < 2 && !grid_.neighbours(to).empty(); ++steps)
    to = any_of(grid_.neighbours(to));
  if (!is_mine(to) && std::ranges::binary_search(dealer_.places(), to))
    dealer_.move_mine(from, to, random_, layout_);
}

bool Repairer::is_spent() const { return budget_.spent() - spent_before_ > kMostWork; }

std::optional<Repairer::Move> Repairer::choose_move() {
  budget_.spend(50);
  const auto spot = choose_spot();
  return spot ? trade(*spot, choose_partner(*spot)) : std::nullopt;
}

// While nothing is gained, rounds of two kinds take turns, and each ends with an ordinary move.
std::optional<Repairer::Move> Repairer::choose_gentle_move(int idle) {
  if ((idle + 1) % kGentleRound == 0) return choose_move();
  budget_.spend(50);
  const bool fills = idle / kGentleRound % 2 == 1;
  const auto spot = fills ? gentle_->spot_to_fill() : gentle_->choose_spot(wants_mine());
  if (!spot) return std::nullopt;
  // More mines are drawn to the numbers than sent away. If they came from anywhere, the part that
  // is played last would be left bare.
  return trade(*spot, gentle_->choose_partner(*spot, !fills && !is_mine(*spot)));
}

std::optional<Repairer::Move> Repairer::trade(Cell spot, std::optional<Cell> partner) const {
  if (!partner) return std::nullopt;
  return is_mine(spot) ? Move{spot, *partner} : Move{*partner, spot};
}

// A mine at the spot moves ahead into the undecided cells, and a safe spot draws one from there.
bool Repairer::wants_mine() const {
  return int64_t{known_.mines_left()} * std::ssize(dealer_.places()) <=
         int64_t{*known_.total()} * known_.undecided();
}

// An undecided cell beside a number, or else a mine that walls undecided cells in.
std::optional<Cell> Repairer::choose_spot() {
  const auto frontier = playthrough_.solver().frontier();
  budget_.spend(frontier.empty() ? grid_.size() / 8 : frontier.size() / 4);
  if (frontier.empty()) {
    choices_.clear();
    for (const Cell cell : dealer_.places())
      if (known_.is_mine(cell) && known_.undecided_around(cell) > 0) choices_.push_back(cell);
    return choices_.empty() ? std::nullopt : std::optional(any_of(choices_));
  }
  std::optional<Cell> wanted, unwanted;
  for (int tries = 0; tries < kSpotTries; ++tries) {
    choices_.clear();
    for (const Cell cell : grid_.neighbours(any_of(frontier)))
      if (known_.is_undecided(cell)) choices_.push_back(cell);
    const Cell cell = any_of(choices_);
    if (is_mine(cell) == wants_mine() && wanted) return better_to_change(*wanted, cell);
    (is_mine(cell) == wants_mine() ? wanted : unwanted) = cell;
  }
  return wanted ? wanted : unwanted;
}

// A cell to trade with: an undecided one if possible, since no deduction rests on it yet.
std::optional<Cell> Repairer::choose_partner(Cell spot) {
  std::optional<Cell> undecided, decided;
  for (int tries = 0; tries < kPartnerTries; ++tries) {
    const Cell cell = any_of(dealer_.places());
    if (is_mine(cell) == is_mine(spot)) continue;
    if (known_.is_undecided(cell) && undecided) return better_to_change(*undecided, cell);
    (known_.is_undecided(cell) ? undecided : decided) = cell;
  }
  return undecided ? undecided : decided;
}

// Of two mines the more crowded, and of two safe cells the less.
Cell Repairer::better_to_change(Cell one, Cell other) const {
  const auto crowding = [&](Cell cell, Cell against) {
    const auto holds_mine = [&](Cell at) { return is_mine(at); };
    return std::ranges::count_if(grid_.neighbours(cell), holds_mine) *
           std::ssize(grid_.neighbours(against));
  };
  const auto excess = crowding(other, one) - crowding(one, other);
  return (is_mine(one) ? excess > 0 : excess < 0) ? other : one;
}

Cell Repairer::any_of(std::span<const Cell> cells) {
  return cells[random_.below(static_cast<uint32_t>(cells.size()))];
}

}  // namespace demine::generate
