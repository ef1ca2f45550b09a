// Solves a puzzle by the solver that gives hints. Unlike a game, it shows no new number.
#pragma once

#include <optional>
#include <vector>

#include "deduce/solver.hpp"

namespace demine::puzzle {

using deduce::Rule;

inline constexpr Rule kAnyRule = Rule::kEnumerationWithTotal;

class Grader {
 public:
  // Only the `wanted` cells need be decided: those that are not past a cut side.
  Grader(const Grid& grid, std::optional<int> total, std::vector<Cell> wanted,
         uint64_t sweep_limit);

  // The hardest rule that the puzzle needs, or none if the rules up to `hardest` do not solve it.
  // Throws Contradiction, and LimitReached if that could not be settled.
  std::optional<Rule> grade(Position puzzle, Rule hardest, Budget& budget);

  // Of a puzzle that has this grade or less: whether it still would with `clue` hidden.
  // `solved` is what solved() gave for it.
  bool is_spare(Position puzzle, Position solved, Cell clue, Rule grade, Budget& budget);

  // Where the last solving ended; and the same without the numbers.
  const deduce::Knowledge& known() const { return solver_.known(); }
  std::vector<uint8_t> solved() const;

 private:
  void begin(Position puzzle, Budget& budget);
  bool decide(std::span<const Cell> goals, Rule hardest, Budget& budget);
  bool has_rival_near(Cell clue, Position stuck, Position solved, Budget& budget);
  bool count_at_once(Budget& budget);
  bool are_decided(std::span<const Cell> cells) const;
  void record_step();

  std::vector<Cell> wanted_;
  deduce::Solver solver_;
  deduce::Enumerator enumerator_;
  deduce::Step step_;
  Rule needed_ = Rule::kSingle;
};

}  // namespace demine::puzzle
