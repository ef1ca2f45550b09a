#include "deduce/shrink.hpp"

#include <algorithm>

namespace demine::deduce {
namespace {

constexpr size_t kMostTargets = 24;
constexpr int kProofsCompared = 4;
constexpr size_t kFirstWindow = 4;
// Fewer clues can be far slower to count than all of them, so one try must not take all the work.
constexpr uint64_t kFewestTries = 16;
constexpr uint64_t kAlwaysWorthTrying = 1'000'000;

}  // namespace

Shrinker::Proof Shrinker::shrink(const Knowledge& known, const Step& step,
                                 std::vector<Cell> targets, uint64_t work, Budget& budget) {
  allow(work / 2, budget);
  targets.resize(std::min(targets.size(), kMostTargets));

  // Look at ever more numbers around each target, until they prove one.
  std::optional<Proof> best;
  std::vector<Cell> window;
  for (size_t size = kFirstWindow; !best && size < step.clues.size(); size += size / 2) {
    int proofs = 0;
    for (const Cell target : targets) {
      const Task task{known, budget, step.rule, target};
      seen_.clear();
      gather_group(known, target, seen_, window, size);
      Step proof;
      if (window.size() < size || !try_clues(task, window, proof)) continue;
      drop_spare_clues(task, proof);
      if (!best || proof.clues.size() < best->step.clues.size()) best = Proof{proof, target};
      if (++proofs == kProofsCompared) break;
    }
  }
  if (!best) {
    allow(work, budget);
    targets.resize(uses_total(step.rule) ? 1 : std::min<size_t>(targets.size(), kProofsCompared));
    for (const Cell target : targets) {
      Step proof = step;
      drop_spare_clues({known, budget, step.rule, target}, proof);
      if (!best || proof.clues.size() < best->step.clues.size()) best = Proof{proof, target};
    }
  }
  return *best;
}

std::optional<Shrinker::Proof> Shrinker::shrink(const Knowledge& known, Rule rule,
                                                std::span<const Sum> clues, Cell target,
                                                uint64_t work, Budget& budget) {
  allow(work, budget);
  const Task task{known, budget, rule, target};
  Step proof;
  if (!try_clues(task, clues, proof)) return {};
  drop_spare_clues(task, proof);
  return Proof{proof, target};
}

void Shrinker::allow(uint64_t work, const Budget& budget) {
  stop_at_ = budget.spent() + work;
  most_for_a_try_ = std::max(work / kFewestTries, kAlwaysWorthTrying);
}

// If `clues` prove the target, they become `proof`.
bool Shrinker::try_clues(const Task& task, std::span<const Cell> clues, Step& proof) {
  if (task.budget.spent() >= stop_at_) return false;
  const uint64_t limit = std::min(most_for_a_try_, stop_at_ - task.budget.spent());
  task.budget.spend(10 * clues.size());
  if (!enumerator_.prove(task.known, clues, task.rule, limit, task.budget, trial_)) return false;
  if (std::ranges::count(trial_.safe, task.target) +
          std::ranges::count(trial_.mines, task.target) ==
      0)
    return false;
  std::swap(proof, trial_);
  return true;
}

// From the last clue, which is the farthest in a window; in runs at first, then one by one.
// Fewer clues never prove more, so a clue that is needed once stays needed.
void Shrinker::drop_spare_clues(const Task& task, Step& proof) {
  std::vector<Cell> rest;
  for (size_t run = std::max<size_t>(1, proof.clues.size() / 8); run > 0; run /= 2) {
    for (size_t end = proof.clues.size(); end >= run; end -= run) {
      rest = proof.clues;
      rest.erase(rest.begin() + (end - run), rest.begin() + end);
      try_clues(task, rest, proof);
    }
  }
}

}  // namespace demine::deduce
