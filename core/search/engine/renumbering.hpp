// Renumbers columns when some are dropped: the kept ones close up, in order.
#pragma once

namespace demine::search {
namespace {

template <int From, int To>
class Renumbering {
 public:
  explicit Renumbering(const Bits<From>& kept) : kept_(kept), gather_first_(kept.words[0]) {}

  Bits<To> operator()(const Bits<From>& columns) const {
    Bits<To> result{{gather_first_(columns.words[0])}};
    int done = std::popcount(kept_.words[0]);
    for (int word = 1; word < From; ++word) {
      const uint64_t kept = kept_.words[word];
      for (uint64_t rest = columns.words[word] & kept; rest != 0; rest &= rest - 1)
        result.add(done + std::popcount(kept & ((rest & -rest) - 1)));
      done += std::popcount(kept);
    }
    return result;
  }

 private:
  const Bits<From>& kept_;
  BitGatherer gather_first_;
};

}  // namespace
}  // namespace demine::search
