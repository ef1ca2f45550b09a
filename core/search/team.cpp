#include "search/team.hpp"

#include <algorithm>
#include <chrono>
#include <new>
#include <utility>

#include "grid/budget.hpp"

namespace demine::search {
namespace {

constexpr uint64_t kPollEvery = 1 << 19;
constexpr std::chrono::milliseconds kLongestWait{10};

// The search recurses once for each cell dug, and some systems give a thread very little stack.
constexpr size_t kStackBytes = 64 << 20;

}  // namespace

struct Worker::Loop {
  const Team::Body& body;
  const Loop* outer;
  int count;
  int started = 0;
  int finished = 0;

  bool lies_within(const Loop* other) const {
    const Loop* loop = this;
    while (loop != other && loop != nullptr) loop = loop->outer;
    return loop == other;
  }
};

void Worker::report() {
  team.table_.note_added(std::exchange(new_states, 0));
  for (int event = 0; event < kEventKinds; ++event)
    team.tally_[event] += std::exchange(tally[event], 0);
  const uint64_t work = team.work_ += std::exchange(unreported_work_, 0);
  if (work > team.work_limit_) team.stop(Stop::kWork);
  if (work > team.pause_at_) team.stop(Stop::kPause);
  if (index == 0 && work >= team.next_poll_) team.poll();
}

Team::Team(const Options& options, Table& table, bool is_deep, std::function<bool()> poll)
    : table_(table),
      work_limit_(options.work_limit),
      poll_(std::move(poll)),
      allowance_(static_cast<std::ptrdiff_t>(options.working_bytes)) {
  const int size = options.threads + is_deep;
  workers_.reserve(size);
  threads_.reserve(size);
  for (int index = 0; index < size; ++index)
    workers_.push_back(std::make_unique<Worker>(*this, allowance_, index));

  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kStackBytes);
  for (int index = 1; index < size; ++index) {
    // If the system has no more threads to give, those we have do the work.
    pthread_t thread;
    if (pthread_create(&thread, &attributes, serve, workers_[index].get()) != 0) break;
    threads_.push_back(thread);
  }
  pthread_attr_destroy(&attributes);
  leader_searches_ = !is_deep || threads_.empty();
}

Team::~Team() {
  {
    const Lock lock(mutex_);
    disbanded_ = true;
  }
  changed_.notify_all();
  for (const pthread_t thread : threads_) pthread_join(thread, nullptr);
}

Tally Team::tally() const {
  Tally tally;
  std::copy(tally_.begin(), tally_.end(), tally.begin());
  return tally;
}

Stop Team::stop_reason() const {
  const Stop reason = stop_;
  return reason == Stop::kPause ? Stop::kNone : reason;
}

void Team::stop(Stop reason) {
  for (Stop weaker : {Stop::kNone, Stop::kPause})
    if (stop_.compare_exchange_strong(weaker, reason)) return;
}

void Team::resume() {
  pause_at_ = Budget::kUnlimited;
  if (stop_ == Stop::kPause) stop_ = Stop::kNone;
}

void Team::poll() {
  next_poll_ = work_ + kPollEvery;
  if (poll_ && !stopped() && poll_()) stop(Stop::kAsked);
}

void Team::share(Worker& owner, int count, const Body& body) {
  if (count == 0) return;
  Loop loop{body, owner.loop_, count};
  Lock lock(mutex_);
  open_loops_.push_back(&loop);
  if (waiting_ > 0) changed_.notify_all();
  while (loop.finished < count) {
    // Other work could outlast this loop, and hold up everything that waits for it.
    if ((owner.index > 0 || leader_searches_) && help(owner, &loop, lock)) continue;
    ++waiting_;
    changed_.wait_for(lock, kLongestWait);
    --waiting_;
    if (owner.index == 0 && work_ >= next_poll_) {
      lock.unlock();
      poll();
      lock.lock();
    }
  }
}

void* Team::serve(void* argument) {
  Worker& worker = *static_cast<Worker*>(argument);
  Team& team = worker.team;
  Lock lock(team.mutex_);
  while (!team.disbanded_) {
    if (team.help(worker, nullptr, lock)) continue;
    ++team.waiting_;
    team.changed_.wait(lock);
    --team.waiting_;
  }
  return nullptr;
}

// Runs one item of the oldest open loop, which has the largest items. False if there is none.
bool Team::help(Worker& worker, const Loop* within, Lock& lock) {
  for (auto open = open_loops_.begin(); open != open_loops_.end(); ++open) {
    Loop& loop = **open;
    if (!loop.lies_within(within)) continue;
    if (loop.started + 1 == loop.count) open_loops_.erase(open);
    run_item(worker, loop, lock);
    return true;
  }
  return false;
}

void Team::run_item(Worker& worker, Loop& loop, Lock& lock) {
  const int item = loop.started++;
  const Loop* const outer = std::exchange(worker.loop_, &loop);
  lock.unlock();
  try {
    loop.body(worker, item);
  } catch (const LimitReached&) {
    stop(Stop::kMemory);
  } catch (const std::bad_alloc&) {
    stop(Stop::kMemory);
  }
  lock.lock();
  worker.loop_ = outer;
  if (++loop.finished == loop.count && waiting_ > 0) changed_.notify_all();
}

}  // namespace demine::search
