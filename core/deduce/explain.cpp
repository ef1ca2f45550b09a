#include "deduce/explain.hpp"

#include <algorithm>
#include <set>

#include "deduce/argument.hpp"
#include "deduce/local_rules.hpp"
#include "deduce/refutation.hpp"
#include "deduce/shrink.hpp"
#include "deduce/solver.hpp"

namespace demine::deduce {
namespace {

// The work spent, once there is a proof, on looking for an easier one.
constexpr uint64_t kComparing = 1'000'000;
// The most that is spent on cutting down one enumeration.
constexpr uint64_t kShrinking = 40'000'000;
// Where no sum proves the most useful cell, so many others are tried.
constexpr size_t kOtherTargets = 8;
// A step with so few clues is short however it is told.
constexpr size_t kFewClues = 3;
// A step about more cells, with no refutation, takes many cases within cases.
constexpr size_t kManyCells = 24;

Solver solver_for(const Question& question) {
  Solver solver(question.grid, question.total, question.sweep_limit);
  solver.observe(question.position);
  return solver;
}

// Shrinking only makes a proof easier to read, so it gets less as the work runs down, and leaves
// the rest for the proofs that are still to come.
uint64_t work_to_shrink(const Question& question, const Budget& budget) {
  const uint64_t room = 2 * question.sweep_limit;
  const uint64_t share = (room - std::min(room, budget.spent())) / 8;
  return std::clamp(share, std::min(kComparing, question.sweep_limit), kShrinking);
}

void record(const Step& step, Solver& solver) {
  for (const Cell cell : step.mines) solver.set(cell, kKnownMine);
  for (const Cell cell : step.safe) solver.set(cell, kUnknown);
}

// Only a part of an enumeration is told, and it may lie far from the rest.
void record_told(const Step& step, Solver& solver) {
  record(step, solver);
  if (step.rule >= Rule::kEnumeration) solver.offer_last_group_again();
}

// The cells of a step that the question is about.
std::vector<Cell> answers(const Question& question, const Step& step) {
  std::vector<Cell> cells;
  for (const Cell cell : step.safe)
    if (question.wanted[cell] != kUnwanted) cells.push_back(cell);
  for (const Cell cell : step.mines)
    if (question.wanted[cell] == kWantedEitherWay) cells.push_back(cell);
  return cells;
}

// The cells that a reader most wants from a step.
std::vector<Cell> most_useful(const Question& question, const Step& step) {
  std::vector<Cell> cells = answers(question, step);
  if (cells.empty()) cells = step.mines.empty() ? step.safe : step.mines;
  return cells;
}

bool decides(const Step& step, Cell cell) {
  return std::ranges::count(step.safe, cell) + std::ranges::count(step.mines, cell) > 0;
}

bool covers(const Step& step, const Step& other) {
  const auto is_decided = [&](Cell cell) { return decides(step, cell); };
  return std::ranges::all_of(other.safe, is_decided) &&
         std::ranges::all_of(other.mines, is_decided);
}

bool has_all_its_mines(const Knowledge& known, Sum clue) {
  return known.grid().is_truthful() && known.wants(clue) == 1 &&
         std::ranges::min(known.grid().weights_of(clue)) > 0;
}

// The part of a small enumeration that one sum of its numbers proves, if there is such a sum.
std::optional<Step> argued(const Question& question, const Knowledge& known, Shrinker& shrinker,
                           Shrinker::Proof proof, Budget& budget) {
  if (!find_argument(known, most_useful(question, proof.step), budget, proof.step)) return {};
  if (decides(proof.step, proof.target)) return proof.step;
  // The numbers were chosen for another cell, so fewer may do for these.
  auto smaller = shrinker.shrink(known, proof.step, most_useful(question, proof.step),
                                 work_to_shrink(question, budget), budget);
  if (smaller.step.clues.size() == proof.step.clues.size()) return proof.step;
  return argued(question, known, shrinker, std::move(smaller), budget).value_or(proof.step);
}

Step for_its_target(Shrinker::Proof proof) {
  for (auto* cells : {&proof.step.safe, &proof.step.mines})
    std::erase_if(*cells, [&](Cell cell) { return cell != proof.target; });
  // The shrinker reuses its steps, so this one may carry the signs of an earlier sum.
  proof.step.signs.clear();
  proof.step.total_sign = 0;
  return proof.step;
}

std::set<Cell> cells_read(const Knowledge& known, std::span<const Sum> clues) {
  std::set<Cell> cells;
  for (const Sum clue : clues)
    for (const Cell cell : known.grid().cells_of(clue))
      if (known.is_undecided(cell)) cells.insert(cell);
  return cells;
}

// Under weights and laws, few clues can still make a long story, and a sum is seldom a short one.
std::optional<Step> refuted(const Question& question, const Knowledge& known, Shrinker& shrinker,
                            const Step& whole, Budget& budget) {
  const auto found = easiest_refutation(known, whole, most_useful(question, whole),
                                        budget.spent() + kComparing, budget);
  if (!found) return {};
  // A long one could do without some of its clues only by trying cases in their place.
  if (cells_read(known, found->clues).size() > kManyCells) {
    Step step;
    step.begin(whole.rule);
    step.clues = found->clues;
    (found->is_mine ? step.mines : step.safe).push_back(found->target);
    return step;
  }
  const auto proof = shrinker.shrink(known, whole.rule, found->clues, found->target,
                                     work_to_shrink(question, budget), budget);
  return proof ? std::optional(for_its_target(*proof)) : std::nullopt;
}

// A refutation for any cell of the group that `part` read some of: by the total, if need be.
std::optional<Step> refuted_nearby(const Question& question, const Knowledge& known,
                                   Shrinker& shrinker, const Step& part, Budget& budget) {
  Step group;
  group.begin(part.rule);
  CellSet seen(known.grid().sum_count());
  gather_group(known, part.clues[0], seen, group.clues);
  const std::set<Cell> cells = cells_read(known, group.clues);
  group.safe = group.mines = {cells.begin(), cells.end()};  // each is tried both ways
  const auto step = refuted(question, known, shrinker, group, budget);
  if (step || !question.total || uses_total(group.rule)) return step;
  group.rule = Rule::kEnumerationWithTotal;
  return refuted(question, known, shrinker, group, budget);
}

// An enumeration cut down to what can be told: the cells that one sum decides, or else one cell.
Step tellable(const Question& question, const Knowledge& known, Shrinker& shrinker,
              const Step& whole, Budget& budget) {
  const auto shrunk = [&](std::vector<Cell> targets, uint64_t work) {
    return shrinker.shrink(known, whole, std::move(targets), work, budget);
  };
  const uint64_t work = work_to_shrink(question, budget), quick = std::min(work, kComparing);
  const bool only_counts = known.only_counts();
  const uint64_t before = budget.spent();
  auto first = shrunk(most_useful(question, whole), only_counts ? work : quick);
  const bool was_hurried = !only_counts && budget.spent() - before >= quick / 2;
  if (!only_counts && first.step.clues.size() > kFewClues)
    if (auto step = refuted(question, known, shrinker, whole, budget)) return *step;
  if (auto step = argued(question, known, shrinker, first, budget)) return *step;
  if (question.grid.is_truthful()) {
    std::vector<Cell> others = whole.mines;
    others.insert(others.end(), whole.safe.begin(), whole.safe.end());
    std::erase(others, first.target);
    others.resize(std::min(others.size(), kOtherTargets));
    const uint64_t enough = budget.spent() + kComparing;
    for (const Cell other : others) {
      if (budget.spent() > enough) break;
      if (auto step = argued(question, known, shrinker, shrunk({other}, quick), budget))
        return *step;
    }
  }
  if (!only_counts && cells_read(known, first.step.clues).size() > kManyCells)
    if (auto step = refuted_nearby(question, known, shrinker, whole, budget)) return *step;
  if (was_hurried) first = shrunk(most_useful(question, whole), work);
  return for_its_target(first);
}

// Solver::next, with each enumeration made fit to be told.
bool next_small_step(const Question& question, Solver& solver, Shrinker& shrinker, Rule hardest,
                     Budget& budget, Step& step) {
  step = {};
  if (!solver.next(hardest, budget, step)) return false;
  if (step.rule >= Rule::kEnumeration)
    step = tellable(question, solver.known(), shrinker, step, budget);
  return true;
}

void require_complete(Solver& solver) {
  if (solver.gave_up()) throw LimitReached("the work limit was reached");
}

// The steps taken on the way to a safe cell, and which earlier ones each rests on.
class Proofs {
 public:
  struct Proof {
    Step step;
    std::vector<size_t> premises;
  };

  explicit Proofs(const Knowledge& start) : start_(start), found_by_(start.grid().size()) {}

  // `step` follows from `known`, all of whose steps have been added.
  Proof trace(Step step, const Knowledge& known) const {
    // A number that needs all its hidden cells rests on nothing, even if some were found before.
    if (Step alone; step.rule == Rule::kSingle && find_single(start_, step.clues[0], alone) &&
                    covers(alone, step))
      return {alone, {}};
    Proof proof{std::move(step), {}};
    // A number that has all its mines rests on those alone.
    const bool is_full =
        proof.step.rule == Rule::kSingle && has_all_its_mines(known, proof.step.clues[0]);
    const auto rest_on = [&](Cell cell) {
      if (is_full && !known.is_mine(cell)) return;
      if (start_.is_undecided(cell) && !known.is_undecided(cell))
        proof.premises.push_back(found_by_[cell]);
    };
    if (uses_total(proof.step.rule)) {
      for (Cell cell = 0; cell < known.grid().size(); ++cell) rest_on(cell);
    } else {
      for (const Sum clue : proof.step.clues)
        for (const Cell cell : known.grid().cells_of(clue)) rest_on(cell);
    }
    return proof;
  }

  void add(const Step& step, const Knowledge& known) {
    proofs_.push_back(trace(step, known));
    for (const auto* cells : {&step.mines, &step.safe})
      for (const Cell cell : *cells) found_by_[cell] = proofs_.size() - 1;
  }

  // All that `last` rests on, in order, and then `last`. Each cell is stated once.
  std::vector<Step> chain_to(const Proof& last) const {
    std::set<size_t> needed;
    for (std::vector<size_t> pending = last.premises; !pending.empty();) {
      const size_t at = pending.back();
      pending.pop_back();
      if (needed.insert(at).second)
        pending.insert(pending.end(), proofs_[at].premises.begin(), proofs_[at].premises.end());
    }
    std::vector<Step> chain;
    for (const size_t at : needed) chain.push_back(proofs_[at].step);
    chain.push_back(last.step);
    std::set<Cell> stated;
    for (Step& step : chain)
      for (auto* cells : {&step.mines, &step.safe})
        std::erase_if(*cells, [&](Cell cell) { return !stated.insert(cell).second; });
    return chain;
  }

 private:
  const Knowledge start_;
  std::vector<Proof> proofs_;
  std::vector<size_t> found_by_;
};

// Lower is easier to follow: the hardest rule, then the numbers read, then the more it decides.
auto effort(const std::vector<Step>& chain) {
  Rule hardest = Rule::kSingle;
  size_t reading = 0;
  for (const Step& step : chain) {
    hardest = std::max(hardest, step.rule);
    reading += step.clues.size() * step.clues.size();
  }
  const Step& last = chain.back();
  return std::tuple(hardest, reading, -std::ssize(last.safe) - std::ssize(last.mines),
                    std::ranges::min(last.safe.empty() ? last.mines : last.safe));
}

}  // namespace

std::vector<Step> first_safe_steps(const Question& question, Budget& budget) {
  Solver solver = solver_for(question);
  Shrinker shrinker(question.grid);
  Proofs proofs(solver.known());
  std::vector<Step> best;

  // Mines are recorded and safe cells are not, so every way to a first safe cell comes up in turn.
  // Once there is one, no harder rule is tried.
  Step step;
  Rule hardest = Rule::kEnumerationWithTotal;
  uint64_t enough = Budget::kUnlimited;
  while (budget.spent() < enough &&
         next_small_step(question, solver, shrinker, hardest, budget, step)) {
    if (answers(question, step).empty()) {
      proofs.add(step, solver.known());
      record_told(step, solver);
      continue;
    }
    auto chain = proofs.chain_to(proofs.trace(step, solver.known()));
    budget.spend(20 * chain.size());
    if (best.empty() || effort(chain) < effort(best)) best = std::move(chain);
    hardest = std::get<Rule>(effort(best));
    enough = std::min(enough, budget.spent() + kComparing);
    solver.lower_sweep_limit(kComparing);
  }
  if (best.empty()) require_complete(solver);
  return best;
}

std::vector<Step> all_steps(const Question& question, Budget& budget) {
  Solver solver = solver_for(question);
  Shrinker shrinker(question.grid);
  std::vector<Step> steps;
  Step step;
  while (next_small_step(question, solver, shrinker, Rule::kEnumerationWithTotal, budget, step)) {
    record_told(step, solver);
    steps.push_back(step);
  }
  require_complete(solver);
  return steps;
}

std::vector<Cell> safe_cells(const Question& question, Budget& budget) {
  Solver solver = solver_for(question);
  std::vector<Cell> safe;
  try {
    for (Step step; solver.next(Rule::kEnumerationWithTotal, budget, step);) {
      record(step, solver);
      safe.insert(safe.end(), step.safe.begin(), step.safe.end());
    }
  } catch (const LimitReached&) {
    // What was proved until then still holds.
  }
  return safe;
}

}  // namespace demine::deduce
