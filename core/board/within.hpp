// A limit of its own for one part of a kernel's work.
#pragma once

#include <utility>

#include "board/budget.hpp"

namespace demine {

// Runs `job` on a budget of its own, charged to `budget`. False if it reached a limit.
template <class Job>
bool within(uint64_t limit, Budget& budget, const Job& job) {
  uint64_t charged = 0;
  Budget own(limit, [&] { budget.spend(own.spent() - std::exchange(charged, own.spent())); });
  bool finished = true;
  try {
    job(own);
  } catch (const LimitReached&) {
    finished = false;
  }
  budget.spend(own.spent() - charged);
  return finished;
}

}  // namespace demine
