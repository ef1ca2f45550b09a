// How a kernel is limited and interrupted without reading a clock.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <stdexcept>
#include <utility>

namespace demine {

// A kernel ran out of work or memory. The message says which, in words for the user.
class LimitReached : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class OutOfWork : public LimitReached {
 public:
  OutOfWork() : LimitReached("the work limit was reached") {}
};

// A count of work for one thread. A unit is roughly ten nanoseconds' worth.
class Budget {
 public:
  static constexpr uint64_t kUnlimited = std::numeric_limits<uint64_t>::max();

  // `poll` is called every few milliseconds of work, and stops the kernel by throwing.
  explicit Budget(uint64_t limit = kUnlimited, std::function<void()> poll = {})
      : limit_(limit), next_check_(std::min(limit, kPollEvery)), poll_(std::move(poll)) {}

  void spend(uint64_t work) {
    spent_ += work;
    if (spent_ > next_check_) check();
  }

  uint64_t spent() const { return spent_; }

 private:
  static constexpr uint64_t kPollEvery = 1 << 20;

  void check() {
    if (spent_ > limit_) throw OutOfWork();
    next_check_ = std::min(limit_, spent_ + kPollEvery);
    if (poll_) poll_();
  }

  uint64_t limit_;
  uint64_t spent_ = 0;
  uint64_t next_check_;
  std::function<void()> poll_;
};

}  // namespace demine
