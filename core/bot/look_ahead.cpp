#include "bot/look_ahead.hpp"

#include <bit>

#include "board/random.hpp"
#include "bot/weights.hpp"

namespace demine::bot {
namespace {

// The highest numbers, when they are this rare together, are taken to be worth the last one tried.
constexpr double kNegligible = 0.004;

constexpr size_t kMostDigs = 10;

// The more safe cells there are, the less any one's number matters: each draws the horizon in.
constexpr double kCalmPerSafeCell = 0.15;

// The guesses that are compared in a supposed position, as for leaders().
constexpr size_t kMostReplies = 3;
constexpr double kReplyMargin = 0.015;

// The usual chance of a guess's likeliest number.
constexpr double kLikeliestNumber = 0.4;

// Bit n is set if the cell might show n, going by each of its neighbours alone.
CountSet numbers_at(const WeighedPosition& weighed, Cell cell) {
  CountSet sums = 1 << kMaxShown;  // bit kMaxShown + n for a sum of n
  for (const Cell other : weighed.grid().neighbours(cell)) {
    const CountSet with_mine = std::rotl(sums, weighed.grid().weight(other));
    sums = (weighed.chance(other) < 1 ? sums : 0) | (weighed.chance(other) > 0 ? with_mine : 0);
  }
  CountSet sizes = sums >> kMaxShown;
  for (sums &= up_to(kMaxShown - 1); sums != 0; sums &= sums - 1)
    sizes |= 1 << (kMaxShown - std::countr_zero(sums));
  return sizes;
}

}  // namespace

const Networks& fitted_networks() { return kFitted; }

void LookAhead::start(const WeighedPosition& weighed, const CoinTosses& tosses) {
  real_ = &weighed;
  tosses_ = &tosses;
  seen_.clear();
}

double LookAhead::win_chance(Cell cell, double horizon, Budget& budget) {
  horizon_ = horizon;
  spared_ = tosses_->spared_after(cell);
  return dig(*real_, cell, {scramble(std::bit_cast<uint64_t>(spared_))}, budget);
}

bool LookAhead::ends(Path path) const {
  return path.is_glance || path.digs == kMostDigs || path.reach <= horizon_;
}

double LookAhead::evaluate(const WeighedPosition& weighed, Path path) {
  std::optional<double>& evaluated = seen_[path.name].evaluated;
  if (!evaluated) evaluated = evaluator_.win_chance(weighed, spared_);
  return *evaluated;
}

double LookAhead::dig(const WeighedPosition& weighed, Cell cell, Path path, Budget& budget) {
  if (path.digs == levels_.size()) levels_.emplace_back(setting_, networks_);
  Level& next = levels_[path.digs];
  next.weighed.assign(weighed);
  double unseen = 1 - weighed.chance(cell), wins = 0, last = 0;
  const double negligible = kNegligible * unseen;
  for (CountSet left = numbers_at(weighed, cell); left != 0 && unseen > negligible;
       left &= left - 1) {
    const int shown = std::countr_zero(left);
    Path on = path;
    on.name += scramble(cell * kMine + shown + 1);
    ++on.digs;
    const auto [entry, is_new] = seen_.try_emplace(on.name);
    Seen& seen = entry->second;
    on.reach = seen.reach;
    if (!is_new && seen.reach == 0) continue;
    if (seen.evaluated && ends(on)) {
      last = *seen.evaluated;
    } else {
      next.weighed.set(cell, static_cast<uint8_t>(shown));
      if (!next.weighed.weigh(budget)) continue;
      on.reach = seen.reach = next.weighed.share_of(*real_);
      last = worth(next, on, budget);
    }
    const double share = on.reach / path.reach;
    wins += share * last;
    unseen -= share;
  }
  return wins + unseen * last;
}

double LookAhead::worth(Level& level, Path path, Budget& budget) {
  const WeighedPosition& weighed = level.weighed;
  if (ends(path) || weighed.layouts() < 1.5) return evaluate(weighed, path);

  surveyor_.start(weighed);
  int telling = 0;
  Candidate safe{0, -1};
  for (Cell cell = 0; cell < setting_.grid.size(); ++cell) {
    if (!weighed.is_safe(cell) || setting_.is_unseen(cell)) continue;
    const Surroundings around = surveyor_.around(cell);
    if (!around.may_tell()) continue;
    if (path.reach <= horizon_ * (1 + kCalmPerSafeCell * telling++)) return evaluate(weighed, path);
    if (around.chance_to_decide() > safe.score) safe = {cell, around.chance_to_decide()};
  }
  return telling > 0 ? dig(weighed, safe.cell, path, budget) : best_guess(level, path, budget);
}

// The guesses are told apart at a glance, and only the best is followed further.
double LookAhead::best_guess(Level& level, Path path, Budget& budget) {
  const auto guesses =
      leaders(level.shortlist.pick(level.weighed, *tosses_), kMostReplies, kReplyMargin);
  // What is undecided may all lie past a cut side.
  if (guesses.empty()) return evaluate(level.weighed, path);
  const auto follow = [&](Cell cell, bool is_glance) {
    return dig(level.weighed, cell, {path.name, path.digs, path.reach, is_glance}, budget);
  };
  if (guesses.size() > 1) {
    for (Candidate& guess : guesses) guess.score = follow(guess.cell, true);
    sort_by_score(guesses);
    if (path.reach * kLikeliestNumber < horizon_) return guesses[0].score;
  }
  return follow(guesses[0].cell, false);
}

}  // namespace demine::bot
