#include "generate/law_dealer.hpp"

#include <algorithm>
#include <bit>

#include "count/sampler.hpp"

namespace demine::generate {
namespace {

// A sweep proposes one move for each cell. One that adds n to the breach is taken once in
// 2^(n * coldness) times.
constexpr int kWarmest = 3;
constexpr int kColdest = 14;
constexpr int kFrozen = 64;
constexpr int kStirringSweeps = 128;

// These only decide when to give up.
constexpr int64_t kMostSweepsPerColdness = 1024;
constexpr int64_t kMostMovesPerColdness = 2'000'000;
constexpr uint64_t kMostCountingWork = 200'000'000;

// A quick test. False only if no way to lay the mines in these places obeys the laws.
bool laws_have_room(const Grid& grid, int mines, std::span<const Cell> places) {
  std::vector<bool> is_place(grid.size()), is_taken(grid.size());
  for (const Cell cell : places) is_place[cell] = true;
  // Laws that share no cell each need their own mines, and their own safe cells.
  int fewest = 0, most = static_cast<int>(places.size());
  for (Sum law = grid.size(); law < grid.sum_count(); ++law) {
    if (std::ranges::count(grid.weights_of(law), -1) > 0) continue;
    const auto cells = grid.cells_of(law);
    const auto room =
        static_cast<int>(std::ranges::count_if(cells, [&](Cell cell) { return is_place[cell]; }));
    const CountSet allowed = grid.allowed(law, {}) & up_to(room);
    if (allowed == 0) return false;
    if (std::ranges::any_of(cells, [&](Cell cell) { return is_taken[cell]; })) continue;
    for (const Cell cell : cells) is_taken[cell] = true;
    fewest += std::countr_zero(allowed);
    most -= room + 1 - std::bit_width(allowed);
  }
  return fewest <= mines && mines <= most;
}

}  // namespace

LawDealer::LawDealer(const Grid& grid, int mines, Cell start, FirstClick first_click,
                     int most_cells_counted)
    : grid_(grid),
      total_(mines),
      is_counted_(grid.size() <= most_cells_counted),
      dealer_(grid, mines, start, first_click),
      blank_(grid.size(), kUnknown),
      tallies_(grid.sum_count() - grid.size()) {
  for (const Cell cell : dealer_.places()) blank_[cell] = kHidden;
  if (!laws_have_room(grid, mines, dealer_.places())) throw NoLayout();
}

void LawDealer::deal(Random& random, Budget& budget, std::span<uint8_t> layout) {
  if (!grid_.has_laws()) return dealer_.deal(random, layout);
  if (is_counted_ || !settle(random, budget))
    return dealer_.lay(draw_by_counting(random, budget), random, layout);
  for (int sweeps = 0; sweeps < kStirringSweeps; ++sweeps) sweep(kFrozen, random, budget);
  dealer_.lay(mines_, random, layout);
}

bool LawDealer::nudge(Cell mine, Random& random, std::span<uint8_t> layout) {
  std::vector<Cell> mines{mine};
  for (Cell cell = 0; cell < grid_.size(); ++cell)
    if (layout[cell] == kMine && cell != mine) mines.push_back(cell);
  put(mines);
  Move move = propose(0, random);
  make(move);
  if (move.mines == 0 || breach_ > 0) return false;
  for (int at = 0; at < move.mines; ++at)
    dealer_.move_mine(move.to[at], mines_[move.from[at]], random, layout);
  return true;
}

std::span<const Cell> LawDealer::draw_by_counting(Random& random, Budget& budget) {
  Budget counting(kMostCountingWork, [&] { budget.spend(1 << 20); });
  if (!paths_) paths_.emplace(grid_, blank_, Prior{total_}, counting);
  if (!paths_->fits()) throw NoLayout();
  Sampler sampler(blank_, *paths_);
  const auto mines = sampler.draw(random);
  mines_.assign(mines.begin(), mines.end());
  return mines_;
}

// Simulated annealing, each time twice as slowly.
bool LawDealer::settle(Random& random, Budget& budget) {
  put(dealer_.shuffle(random));
  const int64_t slowest = std::min(kMostSweepsPerColdness, kMostMovesPerColdness / grid_.size());
  for (int64_t sweeps = 4; sweeps <= slowest && breach_ > 0; sweeps *= 2)
    for (int coldness = kWarmest; coldness <= kColdest; ++coldness)
      for (int done = 0; done < sweeps && breach_ > 0; ++done) sweep(coldness, random, budget);
  return breach_ == 0;
}

// Until it is frozen, it stops as soon as no law is broken.
void LawDealer::sweep(int coldness, Random& random, Budget& budget) {
  if (mines_.empty()) return;
  budget.spend(4 * grid_.size());
  for (int left = grid_.size(); left > 0 && (breach_ > 0 || coldness == kFrozen); --left) {
    Move move = propose(static_cast<int>(random.below(total_)), random);
    const int before = breach_;
    make(move);
    const int odds = (breach_ - before) * coldness;
    if (odds > 0 && (odds >= kFrozen || random.next() >> (kFrozen - odds) != 0)) make(move);
  }
}

// The mine jumps anywhere, or steps aside, or trades columns with another, which keeps the count of
// every row and column. It is the empty move if the way is blocked.
LawDealer::Move LawDealer::propose(int mine, Random& random) const {
  const int width = grid_.width(), height = grid_.height();
  const int row = mines_[mine] / width, column = mines_[mine] % width;
  Move move{1, {mine}, {}};
  if (const uint32_t kind = random.below(3); kind == 0) {
    move.to[0] = static_cast<Cell>(random.below(grid_.size()));
  } else if (kind == 1) {
    const auto step = static_cast<int>(random.below(9));
    move.to[0] =
        (row + height + step / 3 - 1) % height * width + (column + width + step % 3 - 1) % width;
  } else {
    const auto other = static_cast<int>(random.below(total_));
    const int across = mines_[other] % width - column;
    move = {2, {mine, other}, {mines_[mine] + across, mines_[other] - across}};
  }
  for (int at = 0; at < move.mines; ++at)
    if (cells_[move.to[at]] != kHidden) return {};
  return move;
}

// Makes the move, and turns it into its reverse.
void LawDealer::make(Move& move) {
  for (int at = 0; at < move.mines; ++at) {
    toggle(mines_[move.from[at]]);
    toggle(move.to[at]);
    std::swap(mines_[move.from[at]], move.to[at]);
  }
}

void LawDealer::put(std::span<const Cell> mines) {
  cells_ = blank_;
  breach_ = 0;
  for (Sum law = grid_.size(); law < grid_.sum_count(); ++law) {
    const auto tally = static_cast<int8_t>(std::ranges::count(grid_.weights_of(law), -1));
    tallies_[law - grid_.size()] = tally;
    breach_ += distance_to(grid_.allowed(law, {}), tally);
  }
  mines_.assign(mines.begin(), mines.end());
  for (const Cell mine : mines) toggle(mine);
}

void LawDealer::toggle(Cell cell) {
  const int sign = cells_[cell] == kMine ? -1 : 1;
  cells_[cell] = sign > 0 ? kMine : kHidden;
  const auto sums = grid_.sums_over(cell);
  const auto weights = grid_.weights_over(cell);
  for (size_t at = grid_.neighbours(cell).size(); at < sums.size(); ++at) {
    const CountSet allowed = grid_.allowed(sums[at], {});
    int8_t& tally = tallies_[sums[at] - grid_.size()];
    breach_ -= distance_to(allowed, tally);
    tally = static_cast<int8_t>(tally + sign * weights[at]);
    breach_ += distance_to(allowed, tally);
  }
}

}  // namespace demine::generate
