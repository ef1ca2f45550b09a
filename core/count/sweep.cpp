#include "count/sweep.hpp"

#include <algorithm>
#include <bit>

namespace demine {
namespace {

constexpr uint64_t kOnes = 0x0101010101010101;
constexpr uint32_t kNoState = ~uint32_t{0};
constexpr int32_t kNoSlot = -1;

// With more states than this after one step, it pays to start again with more care.
constexpr size_t kManyStates = 200;

// With more than this, looking a state up misses the processor's cache.
constexpr size_t kCachedStates = 1 << 14;

// A component with more edges than this is kept packed until its dead ends are known.
constexpr size_t kManyEdges = 1 << 18;

// It gives up once its states, dead or not, would not fit a count. Few that go further ever end.
constexpr size_t kBytesPerState = 16;

constexpr bool has_zero_byte(uint64_t word) { return ((word - kOnes) & ~word & kOnes << 7) != 0; }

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
  const size_t words = (assign_slots(constraints) + 7) / 8;
  transition_.resize(words);
  keys_.assign(words, kOnes);
  const size_t first_edge = edges_.size();
  for (const int32_t group : planner_.order()) {
    prepare_transition(constraints.groups()[group], bounds_.slack(group));
    words == 1 ? advance<1>(group, budget) : advance<0>(group, budget);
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

size_t Sweep::assign_slots(const Constraints& constraints) {
  for (const int32_t clue : planner_.clues()) {
    const Bounds::Need need = bounds_.need(constraints.clues()[clue]);
    const auto room = static_cast<uint8_t>(need.room);
    progress_[clue] = {need.extra, room, room, false, kNoSlot};
  }
  int32_t slots = 0;
  free_slots_.clear();
  for (const int32_t group : planner_.order()) {
    const ShortList& clues = constraints.groups()[group].clues;
    for (const int32_t clue : clues) {
      if (progress_[clue].slot != kNoSlot) continue;
      if (free_slots_.empty()) free_slots_.push_back(slots++);
      progress_[clue].slot = free_slots_.back();
      free_slots_.pop_back();
    }
    for (const int32_t clue : clues) {
      progress_[clue].unslotted -= bounds_.slack(group);
      if (progress_[clue].unslotted == 0) free_slots_.push_back(progress_[clue].slot);
    }
  }
  return slots;
}

void Sweep::prepare_transition(const Group& group, int slack) {
  for (Transition& word : transition_) word = {~uint64_t{0}, 0, {}};
  for (const int32_t index : group.clues) {
    ClueProgress& clue = progress_[index];
    Transition& word = transition_[clue.slot / 8];
    const int shift = clue.slot % 8 * 8;
    clue.room -= slack;
    const uint64_t room = (2u << clue.room) - 1;
    word.kept &= ~(uint64_t{0xff} << shift);
    if (clue.is_entered) {
      word.room |= room << shift;
      continue;
    }
    clue.is_entered = true;
    for (int extra = 0; extra <= slack; ++extra)
      word.entered[extra] |= (clue.allowed >> extra & room) << shift;
  }
}

// kWords is the length of a state, or 0 to take it from the transition.
template <size_t kWords>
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
  uint32_t found = 0;
  for (uint32_t from = 0; from < count; ++from) {
    budget.spend((1 + words) * (count > kCachedStates ? 2 : 1));
    const uint64_t* key = &keys_[from * words];
    for (int extra = 0; extra <= slack; ++extra) {
      uint64_t* next = &next_keys_[found * words];
      bool is_broken = false;
      uint64_t hash = 0;
      for (size_t at = 0; at < words; ++at) {
        // No bit crosses into the next byte's room: a clue has at most 7 - extra cells to go.
        const Transition& word = transition_[at];
        next[at] = (key[at] & word.kept) | (key[at] >> extra & word.room) | word.entered[extra];
        is_broken |= has_zero_byte(next[at]);
        hash = (std::rotl(hash, 29) ^ next[at] ^ next[at] >> 29) * 0x9e3779b97f4a7c15;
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
