#include "count/sweep.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace demine {
namespace {

constexpr uint32_t kNoState = ~uint32_t{0};
constexpr int32_t kNoLane = -1;

// With more states than this after one step, it pays to start again with more care.
constexpr size_t kManyStates = 200;

// With more than this, looking a state up misses the processor's cache.
constexpr size_t kCachedStates = 1 << 14;

// A component with more edges than this is kept packed until its dead ends are known.
constexpr size_t kManyEdges = 1 << 18;

// It gives up once its states, dead or not, would not fit a count. Few that go further ever end.
constexpr size_t kBytesPerState = 16;

// For each width of lane, the first bit of every lane that fits a word.
constexpr auto kLaneOnes = [] {
  std::array<uint64_t, kMaxTally + 2> ones{};
  for (int bits = 1; bits < std::ssize(ones); ++bits)
    for (int lane = 0; lane + bits <= 64; lane += bits) ones[bits] |= uint64_t{1} << lane;
  return ones;
}();

// What a group adds to a clue's least tally when it holds `extra` of its `slack` further mines.
constexpr int added(int weight, int extra, int slack) {
  return weight * (weight > 0 ? extra : extra - slack);
}

}  // namespace

bool Sweep::build(const Constraints& constraints, Budget& budget) {
  budget.spend(10 + constraints.groups().size() + 2 * constraints.clues().size());
  if (bounds_.narrow(constraints)) {
    const Outcome outcome = add_components(constraints, false, budget);
    if (outcome != Outcome::kTooWide) return outcome == Outcome::kFits;
    if (bounds_.probe(constraints, budget))
      return add_components(constraints, true, budget) == Outcome::kFits;
  }
  conflict_ = constraints.clues()[bounds_.conflict()].cell;
  return false;
}

size_t Sweep::bytes() const {
  return edges_.capacity() * sizeof(Edge) + table_.capacity() * sizeof(uint32_t) +
         (keys_.capacity() + next_keys_.capacity()) * sizeof(uint64_t) + state_count_ +
         packed_bytes_;
}

Sweep::Outcome Sweep::add_components(const Constraints& constraints, bool is_planned,
                                     Budget& budget) {
  components_.clear();
  steps_.clear();
  edges_.clear();
  state_count_ = 0;
  packed_.clear();
  packed_bytes_ = unpacked_bytes_ = 0;
  progress_.resize(constraints.clues().size());
  planner_.reset(constraints, bounds_);
  Outcome outcome = Outcome::kFits;
  while (outcome == Outcome::kFits && planner_.next_component())
    outcome = add_component(constraints, is_planned, budget);
  return outcome;
}

Sweep::Outcome Sweep::add_component(const Constraints& constraints, bool is_planned,
                                    Budget& budget) {
  if (is_planned) planner_.improve_order(budget);
  Component component{static_cast<uint32_t>(steps_.size()), 0, state_count_++, 0};
  const size_t words = assign_lanes(constraints);
  transition_.resize(words);
  keys_.assign(words, lane_ones_);
  const size_t first_edge = edges_.size();
  for (const int32_t group : planner_.order()) {
    prepare_transition(constraints.groups()[group], bounds_.slack(group));
    if (weights_[1] != 0)
      advance<0, kMostWeights>(group, budget);
    else
      words == 1 ? advance<1, 1>(group, budget) : advance<0, 1>(group, budget);
    if (keys_.empty()) {
      conflict_ = constraints.clues()[constraints.groups()[group].clues[0]].cell;
      return Outcome::kConflict;
    }
    if (!is_planned && keys_.size() > kManyStates * words) return Outcome::kTooWide;
    if (!packed_.empty() || edges_.size() - first_edge > kManyEdges) pack(component);
  }
  component.end_step = static_cast<uint32_t>(steps_.size());
  packed_.empty() ? drop_dead_ends(component) : unpack_living(component);
  component.finish = state_count_ - 1;
  components_.push_back(component);
  return Outcome::kFits;
}

// Returns the words in a state.
size_t Sweep::assign_lanes(const Constraints& constraints) {
  CountSet any = 2;
  for (const int32_t clue : planner_.clues()) {
    const Bounds::Need need = bounds_.need(constraints.clues()[clue]);
    const auto room = static_cast<uint8_t>(need.room);
    progress_[clue] = {need.extra, room, room, false, kNoLane};
    any |= need.extra;
  }
  lane_bits_ = static_cast<int>(std::bit_width(any));
  lane_ones_ = kLaneOnes[lane_bits_];

  int32_t lanes = 0;
  int32_t end = 0;
  free_lanes_.clear();
  for (const int32_t group : planner_.order()) {
    const Links& clues = constraints.groups()[group].clues;
    for (const int32_t clue : clues) {
      if (progress_[clue].lane != kNoLane) continue;
      if (free_lanes_.empty()) {
        if (end % 64 + lane_bits_ > 64) end += 64 - end % 64;
        free_lanes_.push_back(std::exchange(end, end + lane_bits_));
        ++lanes;
      }
      progress_[clue].lane = free_lanes_.back();
      free_lanes_.pop_back();
    }
    for (const Link clue : clues) {
      progress_[clue].unplaced -= clue.reach(bounds_.slack(group));
      if (progress_[clue].unplaced == 0) free_lanes_.push_back(progress_[clue].lane);
    }
  }
  state_work_ = 1 + (lanes + 7) / 8;
  return (end + 63) / 64;
}

void Sweep::prepare_transition(const Group& group, int slack) {
  for (Transition& word : transition_) {
    word.kept = ~uint64_t{0};
    word.room = {};
    word.entered = {};
  }
  weights_ = {};
  const uint64_t whole_lane = up_to(lane_bits_ - 1);
  for (const Link link : group.clues) {
    ClueProgress& clue = progress_[link];
    Transition& word = transition_[clue.lane >> 6];
    const int shift = clue.lane & 63;
    clue.room -= link.reach(slack);
    const uint64_t room = up_to(clue.room) & whole_lane;
    word.kept &= ~(whole_lane << shift);
    if (std::exchange(clue.is_entered, true)) {
      size_t kind = 0;
      while (weights_[kind] != 0 && weights_[kind] != link.weight) ++kind;
      weights_[kind] = link.weight;
      word.room[kind] |= room << shift;
      continue;
    }
    for (int extra = 0; extra <= slack; ++extra)
      word.entered[extra] |= (clue.allowed >> added(link.weight, extra, slack) & room) << shift;
  }
}

// kWords is the length of a state, or 0 to take it from the transition.
template <size_t kWords, size_t kWeights>
void Sweep::advance(int32_t group, Budget& budget) {
  const size_t words = kWords != 0 ? kWords : transition_.size();
  const size_t count = keys_.size() / words;
  const int slack = bounds_.slack(group);
  const size_t most_edges = count * (slack + 1);
  const size_t table_size = std::bit_ceil(2 * most_edges);
  require_memory(bytes() + most_edges * (sizeof(Edge) + 8 * words) + 4 * table_size, memory_limit_);
  table_.assign(table_size, kNoState);
  next_keys_.resize(most_edges * words);

  const uint32_t first_from = state_count_ - static_cast<uint32_t>(count);
  const auto first_edge = static_cast<uint32_t>(edges_.size());
  const int hash_shift = 64 - std::countr_zero(table_size);
  const uint64_t ones = lane_ones_;
  const uint64_t tops = ones << (lane_bits_ - 1);
  // Each lane moves down by what the group adds, and drops the bits that come from the next lane.
  std::array<std::array<int, kWeights>, kMaxNeighbours + 1> shifts;
  std::array<std::array<uint64_t, kWeights>, kMaxNeighbours + 1> own_bits;
  for (int extra = 0; extra <= slack; ++extra) {
    for (size_t kind = 0; kind < kWeights; ++kind) {
      const int shift = shifts[extra][kind] = added(weights_[kind], extra, slack);
      own_bits[extra][kind] = ones * (up_to(lane_bits_ - 1) >> shift);
    }
  }
  uint32_t found = 0;
  for (uint32_t from = 0; from < count; ++from) {
    budget.spend(state_work_ * (count > kCachedStates ? 2 : 1));
    const uint64_t* key = &keys_[from * words];
    for (int extra = 0; extra <= slack; ++extra) {
      uint64_t* next = &next_keys_[found * words];
      bool is_broken = false;
      uint64_t hash = 0;
      for (size_t at = 0; at < words; ++at) {
        const Transition& word = transition_[at];
        uint64_t lanes = (key[at] & word.kept) | word.entered[extra];
        for (size_t kind = 0; kind < kWeights; ++kind)
          lanes |= key[at] >> shifts[extra][kind] & own_bits[extra][kind] & word.room[kind];
        next[at] = lanes;
        is_broken |= ((lanes - ones) & ~lanes & tops) != 0;  // some lane is empty
        hash = (std::rotl(hash, 29) ^ lanes ^ lanes >> 29) * 0x9e3779b97f4a7c15;
      }
      if (is_broken) continue;
      size_t place = hash >> hash_shift;
      const auto is_next = [&](uint32_t state) {
        for (size_t at = 0; at < words; ++at)
          if (next_keys_[state * words + at] != next[at]) return false;
        return true;
      };
      while (table_[place] != kNoState && !is_next(table_[place]))
        place = (place + 1) & (table_size - 1);
      if (table_[place] == kNoState) table_[place] = found++;
      edges_.push_back({first_from + from, state_count_ + table_[place],
                        static_cast<uint8_t>(bounds_.least(group) + extra)});
    }
  }
  next_keys_.resize(found * words);
  keys_.swap(next_keys_);
  steps_.push_back({group, first_edge, static_cast<uint32_t>(edges_.size()), state_count_,
                    state_count_ + found});
  state_count_ += found;
}

void Sweep::drop_dead_ends(const Component& component) {
  is_alive_.assign(state_count_ - component.start, false);
  is_alive_.back() = true;
  uint32_t kept = steps_[component.first_step].first_edge;
  for (size_t at = edges_.size(); at-- > kept;)
    is_alive_[edges_[at].from - component.start] |= is_alive_[edges_[at].to - component.start];
  for (Step& step : std::span(steps_).subspan(component.first_step)) {
    const uint32_t first_edge = kept;
    for (const Edge edge : edges(step)) {
      edges_[kept] = edge;
      kept += is_alive_[edge.to - component.start];
    }
    step.first_edge = first_edge;
    step.end_edge = kept;
  }
  edges_.resize(kept);
}

// Takes the component's edges out of `edges_`.
void Sweep::pack(const Component& component) {
  for (size_t at = component.first_step + packed_.size(); at < steps_.size(); ++at) {
    const uint32_t first_from = packed_.empty() ? component.start : steps_[at - 1].first_state;
    packed_.emplace_back(edges(steps_[at]), first_from, steps_[at].first_state);
    packed_bytes_ += packed_.back().bytes();
    unpacked_bytes_ +=
        edges(steps_[at]).size() * sizeof(Edge) + packed_.back().from_states() * kBytesPerState;
  }
  require_memory(unpacked_bytes_, memory_limit_);
  edges_.resize(steps_[component.first_step].first_edge);
}

// Puts back the edges that lead on to the finish, and numbers their states afresh.
void Sweep::unpack_living(const Component& component) {
  struct Living {
    std::vector<Edge> edges;  // with the states of each side counted from 0
    uint32_t from_states = 0;
  };
  std::vector<Living> living;
  std::vector<uint32_t> renumbered{0}, earlier;
  size_t edge_count = edges_.size();
  for (; !packed_.empty(); packed_.pop_back(), renumbered.swap(earlier)) {
    Living& step = living.emplace_back();
    earlier.assign(packed_.back().from_states(), kNoState);
    packed_.back().for_each([&](Edge edge) {
      if (renumbered[edge.to] == kNoState) return;
      if (earlier[edge.from] == kNoState) earlier[edge.from] = step.from_states++;
      step.edges.push_back({earlier[edge.from], renumbered[edge.to], edge.mines});
    });
    edge_count += step.edges.size();
  }
  packed_bytes_ = unpacked_bytes_ = 0;

  edges_.reserve(edge_count);
  uint32_t first_from = component.start;
  for (Step& step : std::span(steps_).subspan(component.first_step)) {
    step.first_state = first_from + living.back().from_states;
    step.first_edge = static_cast<uint32_t>(edges_.size());
    for (const Edge edge : living.back().edges)
      edges_.push_back({first_from + edge.from, step.first_state + edge.to, edge.mines});
    living.pop_back();
    step.end_edge = static_cast<uint32_t>(edges_.size());
    step.end_state = state_count_ =
        step.first_state + (living.empty() ? 1 : living.back().from_states);
    first_from = step.first_state;
  }
}

}  // namespace demine
