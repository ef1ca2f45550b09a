#include "search/transposition_table.hpp"

namespace demine::search {
namespace {

constexpr size_t kSampledBuckets = 1 << 18;

}  // namespace

TranspositionTable::TranspositionTable(size_t most_bytes)
    : large_(most_bytes / 2), small_(most_bytes / 2) {}

void TranspositionTable::note_added(size_t states) {
  if ((added_ += states) <= std::min(small_.size(), large_.size()) / 4) return;
  const std::unique_lock lock(growing_, std::try_to_lock);
  if (!lock) return;
  added_ = 0;
  small_.grow_if_full();
  large_.grow_if_full();
}

std::vector<uint64_t> TranspositionTable::largest(size_t count) {
  const std::lock_guard lock(growing_);
  std::array<size_t, 256> of_worth{};
  const auto sample = [&](const auto& buckets) {
    const size_t size = buckets.size(), share = std::bit_ceil(size / kSampledBuckets);
    buckets.for_each(size / share, [&](const Entry& entry) { of_worth[entry.worth] += share; });
  };
  sample(small_);
  sample(large_);
  int least_worth = of_worth.size();
  for (size_t kept = 0; least_worth > 1 && (kept += of_worth[least_worth - 1]) <= count;)
    --least_worth;

  std::vector<uint64_t> words;
  const auto keep = [&](Entry entry) {
    if (entry.worth < least_worth) return;
    entry.record.skimmed = 0;
    for (const uint64_t word : LargeSlot::pack(entry)) words.push_back(word);
  };
  if (least_worth <= SmallSlot::kBits) small_.for_each(small_.size(), keep);
  large_.for_each(large_.size(), keep);
  return words;
}

void TranspositionTable::restore(std::span<const uint64_t> words) {
  const std::lock_guard lock(growing_);
  // With a bucket or two for each state, few states push each other out.
  while (small_.size() < words.size() / 4 && small_.grow()) continue;
  while (large_.size() < words.size() / 2 && large_.grow()) continue;
  for (; words.size() >= 4; words = words.subspan(4)) {
    const LargeSlot::Words entry{words[0], 0, words[2], words[3]};
    const int worth = std::clamp(LargeSlot::worth(entry), 1, kCountBits);
    store({words[0], static_cast<uint32_t>(words[1])}, Count{1} << (worth - 1),
          LargeSlot::record(entry));
  }
}

}  // namespace demine::search
