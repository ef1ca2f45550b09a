#include "pockets/appraisal.hpp"

#include <algorithm>
#include <stdexcept>

#include "board/within.hpp"
#include "pockets/coin_toss.hpp"
#include "pockets/subgame.hpp"

namespace demine::pockets {
namespace {

// Larger searches seldom end in the time that a player will wait.
constexpr double kMostLayouts = 200'000;
constexpr int kMostUndecided = 128;

class Appraiser {
 public:
  Appraiser(const WeighedPosition& weighed, uint64_t work, Budget& budget)
      : weighed_(weighed), grid_(weighed.grid()), work_(work), budget_(budget) {}

  std::optional<Appraisal> appraise(std::span<const Cell> dug, Scope scope) {
    if (scope == Scope::kCoinToss)
      return is_coin_toss(weighed_, dug, budget_) ? std::optional(Appraisal{scope, 2, 1, 1})
                                                  : std::nullopt;
    if (!grid_.is_truthful()) return {};
    const std::optional<Subgame> game = scope == Scope::kPocket
                                            ? PocketFinder(weighed_).around(dug, budget_)
                                            : whole_game(weighed_);
    if (!game || !is_small(*game)) return {};
    const Solved best = search(*game, {});
    const bool is_that_dig = dug.size() == 1 && dug[0] == best.cell;
    return Appraisal{scope, best.layouts, best.wins, is_that_dig ? best.wins : wins(*game, dug)};
  }

 private:
  bool is_small(const Subgame& game) const {
    int undecided = 0;
    for (Cell cell = 0; cell < grid_.size(); ++cell)
      undecided += game.position[cell] == kHidden && weighed_.is_undecided(cell);
    return game.layouts <= kMostLayouts && undecided <= kMostUndecided;
  }

  Solved search(const Subgame& game, std::vector<Cell> moves) {
    budget_.spend(grid_.size());
    const SearchLimits limits{kMostLayouts, work_ - std::min(work_, budget_.spent())};
    const std::optional<Solved> solved = solve(grid_, game, limits, budget_, std::move(moves));
    if (!solved) throw OutOfWork();
    return *solved;
  }

  // A chord is a dig of its last cell, in each position that the others can leave.
  uint64_t wins(const Subgame& game, std::span<const Cell> dug) {
    if (dug.size() == 1) return search(game, {dug[0]}).wins;
    uint64_t sum = 0;
    Subgame after = game;
    Constraints constraints;
    Prover prover;
    int most = 0;
    for (const int weight : grid_.weights_of(dug[0])) most += std::abs(weight);
    for (uint8_t shown = 0; shown <= std::min<int>(most, kMaxShown); ++shown) {
      budget_.spend(grid_.size());
      after.position[dug[0]] = shown;
      constraints.build(grid_, after.position);
      if (prover.count(constraints, game.mines, budget_, Detail::kTotalOnly))
        sum += wins(after, dug.subspan(1));
    }
    return sum;
  }

  const WeighedPosition& weighed_;
  const Grid& grid_;
  uint64_t work_;
  Budget& budget_;
};

}  // namespace

std::optional<Appraisal> appraise(const Setting& setting, Position position,
                                  std::span<const Cell> dug, std::span<const Scope> scopes,
                                  uint64_t work, Budget& budget) {
  std::optional<Appraisal> found;
  within(work, budget, [&](Budget& own) {
    own.spend(8 * position.size());
    WeighedPosition weighed(setting);
    weighed.observe(position);
    if (!weighed.weigh(own)) throw std::invalid_argument("no layout fits the position");
    // Digging a safe cell as well can do no harm.
    std::vector<Cell> risky(dug.begin(), dug.end());
    std::erase_if(risky, [&](Cell cell) { return weighed.is_safe(cell); });
    const auto is_undecided = [&](Cell cell) { return weighed.is_undecided(cell); };
    if (risky.empty() || !std::ranges::all_of(risky, is_undecided)) return;
    for (const Scope scope : scopes)
      if ((found = Appraiser(weighed, work, own).appraise(risky, scope))) return;
  });
  return found;
}

}  // namespace demine::pockets
