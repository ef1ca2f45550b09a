// What every arrangement of the mines beside some numbers agrees on.
#pragma once

#include <span>

#include "board/budget.hpp"
#include "board/constraints.hpp"
#include "count/counter.hpp"
#include "deduce/knowledge.hpp"
#include "deduce/step.hpp"

namespace demine::deduce {

class Enumerator {
 public:
  // Fills `step`, by one of the two rules of enumeration, with all that `clues` prove, which may
  // be nothing. Returns false if that takes more than `limit` of the budget, or too much memory.
  // Throws Contradiction.
  bool prove(const Knowledge& known, std::span<const Sum> clues, Rule rule, uint64_t limit,
             Budget& budget, Step& step);

 private:
  void conclude(const Knowledge& known, Step& step) const;

  Constraints constraints_;
  Prover prover_;
};

}  // namespace demine::deduce
