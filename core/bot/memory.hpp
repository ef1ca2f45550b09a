// The first positions of a game recur, so what was thought of them is kept. Threads may share it.
// An answer must depend on the position alone: then remembering it changes only the time taken.
#pragma once

#include <algorithm>
#include <map>
#include <mutex>
#include <vector>

#include "board/grid.hpp"

namespace demine::bot {

template <class Answer>
class Remembered {
 public:
  template <class Think>
  Answer recall_or(Position position, const Think& think) {
    if (std::ssize(position) - std::ranges::count(position, kHidden) > kMostCells) return think();
    std::vector<int32_t> key;
    for (Cell cell = 0; cell < std::ssize(position); ++cell)
      if (position[cell] != kHidden) key.push_back(cell * kMine + position[cell]);
    std::unique_lock lock(mutex_);
    if (const auto known = answers_.find(key); known != answers_.end()) return known->second;
    lock.unlock();
    const Answer answer = think();
    lock.lock();
    if (answers_.size() < kMostAnswers) answers_.emplace(std::move(key), answer);
    return answer;
  }

 private:
  static constexpr int kMostCells = 20;  // that are open or known mines
  static constexpr size_t kMostAnswers = 200'000;

  std::mutex mutex_;
  std::map<std::vector<int32_t>, Answer> answers_;
};

}  // namespace demine::bot
