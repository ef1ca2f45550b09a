#include "search/team.hpp"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <new>
#include <utility>

#include "board/budget.hpp"

namespace demine::search {
namespace {

constexpr uint64_t kPollEvery = 1 << 19;
constexpr std::chrono::milliseconds kLongestWait{10};

// The search recurses once for each cell dug. These leave room for a sanitizer's larger frames.
constexpr size_t kStackBytes = 1 << 20;
constexpr size_t kStackBytesPerCell = 32 << 10;

bool has_room_for(size_t bytes) {
  void* volatile const room = std::malloc(bytes);
  const bool found = room != nullptr;
  std::free(room);
  return found;
}

// The runtime allocates a thread's exception state at its first throw, and aborts if it cannot.
// That throw is often the one that reports a lack of memory, so this gets it over with.
void allocate_exception_state() {
  [[maybe_unused]] const volatile int in_flight = std::uncaught_exceptions();
}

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
  reported_work_ += unreported_work_;
  team.table_.note_added(std::exchange(new_states, 0));
  for (int event = 0; event < kEventKinds; ++event)
    team.tally_[event] += std::exchange(tally[event], 0);
  const uint64_t work = team.work_ += std::exchange(unreported_work_, 0);
  if (work > team.work_limit_) team.stop(Stop::kWork);
  if (work > team.pause_at_) team.stop(Stop::kPause);
  if (index == 0 && work >= team.next_poll_) team.poll();
}

Team::Team(const Options& options, TranspositionTable& table, int cells, std::function<bool()> poll)
    : table_(table),
      work_limit_(options.work_limit),
      poll_(std::move(poll)),
      allowance_(static_cast<std::ptrdiff_t>(options.working_bytes)) {
  const bool is_deep = cells > kMostDepthOnCaller;
  const int size = options.threads + is_deep;
  workers_.reserve(size);
  threads_.reserve(size);
  for (int index = 0; index < size; ++index)
    workers_.push_back(std::make_unique<Worker>(*this, allowance_, index));

  allocate_exception_state();
  // If the system has no more threads to give, those we have do the work.
  for (int index = 1; index < size; ++index)
    if (!start_thread(*workers_[index], kStackBytes + cells * kStackBytesPerCell)) break;
  leader_searches_ = !is_deep || threads_.empty();
  if (is_deep) leader().depth_left_ = kMostDepthOnCaller;
}

// Returns once the thread has all that it needs, so that the next one cannot take that away.
bool Team::start_thread(Worker& worker, size_t stack_bytes) {
  if (!has_room_for(2 * stack_bytes)) return false;
  auto thread = Thread::start(stack_bytes, [this, &worker] { serve(worker); });
  if (!thread) return false;
  threads_.push_back(std::move(thread));
  Lock lock(mutex_);
  thread_ready_.wait(lock, [&] { return waiting_ == std::ssize(threads_); });
  return true;
}

Team::~Team() {
  {
    const Lock lock(mutex_);
    disbanded_ = true;
  }
  changed_.notify_all();
  threads_.clear();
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
  const bool searches = owner.index > 0 || leader_searches_;
  while (searches && loop.started < count) run_item(owner, loop, lock);
  while (loop.finished < count) {
    // Other work could outlast this loop, and hold up everything that waits for it.
    if (searches && help(owner, &loop, lock)) continue;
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

void Team::serve(Worker& worker) {
  allocate_exception_state();
  Lock lock(mutex_);
  thread_ready_.notify_one();
  while (!disbanded_) {
    if (help(worker, nullptr, lock)) continue;
    ++waiting_;
    changed_.wait(lock);
    --waiting_;
  }
}

// Runs one item of the oldest open loop, which has the largest items. False if there is none.
bool Team::help(Worker& worker, const Loop* within, Lock& lock) {
  for (Loop* const loop : open_loops_) {
    if (!loop->lies_within(within)) continue;
    run_item(worker, *loop, lock);
    return true;
  }
  return false;
}

void Team::run_item(Worker& worker, Loop& loop, Lock& lock) {
  const int item = loop.started++;
  if (loop.started == loop.count) std::erase(open_loops_, &loop);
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
