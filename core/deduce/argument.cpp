#include "deduce/argument.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <map>
#include <optional>
#include <tuple>

namespace demine::deduce {
namespace {

constexpr size_t kMostSummed = 64;
constexpr int kMostSignsTried = 20'000;
constexpr int kMostSpare = 2;

// Gives each clue a sign in turn. A cell's weight is the signed sum of its weights in them.
// The step already says which cells are certain, so few signs survive: only a mine may end with a
// weight above what the sum has to spare, and only a safe cell with one as far below 0.
class SignSearch {
 public:
  SignSearch(const Knowledge& known, const Step& step, std::span<const Cell> wanted, Budget& budget)
      : known_(known), step_(step), budget_(budget), counted_(step.clues.size()) {
    std::map<Cell, size_t> places;
    const auto place_of = [&](Cell cell) {
      const auto [at, is_new] = places.try_emplace(cell, terms_.size());
      if (is_new) terms_.push_back({cell});
      return at->second;
    };
    for (size_t clue = 0; clue < step.clues.size(); ++clue) {
      const int8_t* next_weight = known.grid().weights_of(step.clues[clue]).data();
      for (const Cell cell : known.grid().cells_of(step.clues[clue])) {
        const int weight = *next_weight++;
        if (!known.is_undecided(cell)) continue;
        counted_[clue].push_back({place_of(cell), weight});
        terms_[counted_[clue].back().at].unsigned_weight += std::abs(weight);
      }
    }
    if (uses_total(step.rule))
      for (Cell cell = 0; cell < known.grid().size(); ++cell)
        if (known.is_undecided(cell)) place_of(cell);
    for (const Cell cell : step.mines) terms_[place_of(cell)].is_mine = true;
    for (const Cell cell : step.safe) terms_[place_of(cell)].is_safe = true;
    for (const Cell cell : wanted) terms_[place_of(cell)].is_wanted = true;
    order_clues();
  }

  std::optional<Step> best() {
    signs_.assign(step_.clues.size(), 0);
    const int most_spare = known_.grid().is_truthful() ? kMostSpare : 0;
    for (spare_ = 0; spare_ <= most_spare && !best_; ++spare_) {
      for (const int total : {1, 0, -1}) {
        if ((total != 0) != uses_total(step_.rule)) continue;
        total_ = total;
        tried_ = 0;
        for (Term& term : terms_) term.weight = total;
        if (std::ranges::all_of(terms_, [&](const Term& term) { return can_fit(term); }))
          sign_from(0);
      }
    }
    return best_;
  }

 private:
  struct Term {
    Cell cell;
    int weight = 0;
    int unsigned_weight = 0;
    bool is_mine = false, is_safe = false, is_wanted = false;
  };

  struct Counted {
    size_t at;  // in terms_
    int weight;
  };

  bool can_fit(const Term& term) const {
    const int leeway = term.unsigned_weight + spare_;
    return (term.is_mine || term.weight <= leeway) && (term.is_safe || -term.weight <= leeway);
  }

  // Each clue comes after one that it overlaps, so that a wrong sign fails at once.
  void order_clues() {
    std::vector<bool> placed(counted_.size()), reached(terms_.size());
    while (order_.size() < counted_.size()) {
      size_t next = 0;
      std::ptrdiff_t most = -1;
      for (size_t clue = 0; clue < counted_.size(); ++clue) {
        const auto shared = std::ranges::count_if(
            counted_[clue], [&](Counted each) -> bool { return reached[each.at]; });
        if (!placed[clue] && shared > most) std::tie(next, most) = std::pair(clue, shared);
      }
      order_.push_back(next);
      placed[next] = true;
      for (const Counted each : counted_[next]) reached[each.at] = true;
    }
  }

  void sign_from(size_t depth) {
    if (++tried_ > kMostSignsTried) return;
    if (depth == order_.size()) return consider();
    budget_.spend(5);
    const size_t clue = order_[depth];
    for (const auto [at, weight] : counted_[clue]) terms_[at].unsigned_weight -= std::abs(weight);
    for (const int sign : {1, -1, 0}) {
      // With some to spare, far more signs survive. The step has no number to spare, at least.
      if (sign == 0 && spare_ > 0) continue;
      signs_[clue] = sign;
      bool fits = true;
      for (const auto [at, weight] : counted_[clue]) {
        terms_[at].weight += sign * weight;
        fits &= can_fit(terms_[at]);
      }
      if (fits) sign_from(depth + 1);
      for (const auto [at, weight] : counted_[clue]) terms_[at].weight -= sign * weight;
    }
    for (const auto [at, weight] : counted_[clue]) terms_[at].unsigned_weight += std::abs(weight);
  }

  void consider() {
    budget_.spend(terms_.size() / 4);
    // The least that the sum can be, against the most that its cells can make.
    int least = total_ == 0 ? 0 : total_ * known_.mines_left(), most = 0;
    for (size_t clue = 0; clue < signs_.size(); ++clue) {
      const CountSet needs = known_.needs(step_.clues[clue]);
      // A tally counts up from the lowest that the sum could be.
      for (const Counted each : counted_[clue]) least += signs_[clue] * std::min(each.weight, 0);
      if (signs_[clue] > 0) least += std::countr_zero(needs);
      if (signs_[clue] < 0) least -= static_cast<int>(std::bit_width(needs)) - 1;
    }
    for (const Term& term : terms_) most += std::max(term.weight, 0);
    if (most - least != spare_) return;

    Step found;
    found.rule = step_.rule;
    found.total_sign = total_;
    bool is_wanted = false;
    for (const Term& term : terms_) {
      if (std::abs(term.weight) <= spare_) continue;
      is_wanted |= term.is_wanted;
      (term.weight > 0 ? found.mines : found.safe).push_back(term.cell);
    }
    if (!found.decides_something()) return;
    for (size_t clue = 0; clue < signs_.size(); ++clue) {
      if (signs_[clue] == 0) continue;
      found.clues.push_back(step_.clues[clue]);
      found.signs.push_back(signs_[clue]);
    }
    const Rank rank(!is_wanted, found.clues.size(),
                    -std::ssize(found.safe) - std::ssize(found.mines));
    if (best_ && rank >= best_rank_) return;
    best_ = std::move(found);
    best_rank_ = rank;
  }

  using Rank = std::tuple<bool, size_t, std::ptrdiff_t>;

  const Knowledge& known_;
  const Step& step_;
  Budget& budget_;
  std::vector<Term> terms_;
  std::vector<std::vector<Counted>> counted_;  // by each clue
  std::vector<size_t> order_;
  std::vector<int> signs_;
  int total_ = 0;
  int spare_ = 0;
  int tried_ = 0;
  std::optional<Step> best_;
  Rank best_rank_;
};

}  // namespace

bool find_argument(const Knowledge& known, std::span<const Cell> wanted, Budget& budget,
                   Step& step) {
  if (step.clues.size() > kMostSummed) return false;
  auto found = SignSearch(known, step, wanted, budget).best();
  if (found) step = std::move(*found);
  return found.has_value();
}

}  // namespace demine::deduce
