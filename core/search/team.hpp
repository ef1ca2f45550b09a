// The threads of one search. A thread at a large node offers its loop, and idle threads join in.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "search/arena.hpp"
#include "search/search.hpp"
#include "system/thread.hpp"

namespace demine::search {

class Team;

// What one thread owns.
class alignas(64) Worker {
 public:
  Worker(Team& team, Allowance& allowance, int index)
      : arena(allowance), team(team), index(index) {}

  // In the units of Budget.
  void spend(uint64_t work) {
    unreported_work_ += work;
    if (unreported_work_ >= kReportEvery) report();
  }

  uint64_t spent() const { return reported_work_ + unreported_work_; }

  // Holds one level of the recursion while it lives.
  class Level {
   public:
    explicit Level(Worker& worker) : depth_left_(worker.depth_left_) {
      if (depth_left_ == 0) throw LimitReached("the memory limit was reached");
      --depth_left_;
    }
    Level(const Level&) = delete;
    ~Level() { ++depth_left_; }

   private:
    int& depth_left_;
  };

  // Adds this thread's counts to the team's, and checks the limits.
  void report();

  Arena arena;
  Team& team;
  const int index;  // 0 for the thread that made the team
  Tally tally{};
  uint64_t new_states = 0;

 private:
  friend class Team;
  struct Loop;
  static constexpr uint64_t kReportEvery = 1 << 12;

  uint64_t reported_work_ = 0, unreported_work_ = 0;
  int depth_left_ = INT32_MAX;
  const Loop* loop_ = nullptr;  // whose item this thread is running
};

class Team {
 public:
  using Body = std::function<void(Worker&, int)>;

  static constexpr int kMostDepthOnCaller = 256;

  // `poll` is called by the thread that made the team, every few milliseconds; true stops the team.
  // Its stack may be small, so among many `cells` it only polls. If no other thread can start, it
  // searches after all, and the memory limit is reached at kMostDepthOnCaller.
  Team(const Options& options, TranspositionTable& table, int cells, std::function<bool()> poll);
  Team(const Team&) = delete;
  ~Team();

  Worker& leader() { return *workers_.front(); }
  size_t size() const { return workers_.size(); }

  // Runs body(worker, 0) to body(worker, count - 1), started in that order, and waits for them.
  // An item that runs out of memory stops the team.
  void share(Worker& owner, int count, const Body& body);

  // Once stopped, every search returns at once with what it has proven.
  bool stopped() const { return stop_.load(std::memory_order_relaxed) != Stop::kNone; }
  Stop stop_reason() const;
  void stop(Stop reason);

  // Stops the team after this much more work, until resume() is called with all threads idle.
  void pause_after(uint64_t work) { pause_at_ = work_ + work; }
  void resume();

  Tally tally() const;
  uint64_t work() const { return work_; }

 private:
  friend class Worker;
  using Loop = Worker::Loop;
  using Lock = std::unique_lock<std::mutex>;

  bool start_thread(Worker& worker, size_t stack_bytes);
  void serve(Worker& worker);
  bool help(Worker& worker, const Loop* within, Lock& lock);
  void run_item(Worker& worker, Loop& loop, Lock& lock);
  void poll();

  TranspositionTable& table_;
  uint64_t work_limit_;
  uint64_t pause_at_ = Budget::kUnlimited;
  std::function<bool()> poll_;
  uint64_t next_poll_ = 0;
  bool leader_searches_ = true;
  Allowance allowance_;
  std::vector<std::unique_ptr<Worker>> workers_;
  std::vector<std::unique_ptr<Thread>> threads_;

  alignas(64) std::atomic<Stop> stop_ = Stop::kNone;
  alignas(64) std::atomic<uint64_t> work_ = 0;
  std::array<std::atomic<uint64_t>, kEventKinds> tally_{};

  alignas(64) std::mutex mutex_;
  std::condition_variable changed_;
  std::condition_variable thread_ready_;
  std::vector<Loop*> open_loops_;  // with items that nobody has started, the oldest first
  int waiting_ = 0;
  bool disbanded_ = false;
};

}  // namespace demine::search
