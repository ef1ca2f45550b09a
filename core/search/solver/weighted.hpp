// A site's number where the rules are not plain: the size of a weighted sum.
//
// A plain number can be counted over the undecided cells alone, as the known mines only add to it.
// A sum that can have either sign shows one number for two values, and the known mines say which
// two. None of this is inlined, so that plain rules pay only for a branch.
#pragma once

#include "search/solver/frame.hpp"
#include "search/solver/frontier.hpp"

namespace demine::search {
namespace {

template <int Words>
class WeightedNumber {
 public:
  using Mask = Bits<Words>;
  using Dig = typename Frontier<Words>::Dig;

  DEMINE_NOINLINE WeightedNumber(const Frame<Words>& frame, int site, const Mask& undecided,
                                 const Mask& mined)
      : frame_(frame),
        around_(frame.sites[site].around & undecided),
        known_(frame.sites[site].known + frame.weigh(frame.sites[site].around & mined)),
        scale_{known_, known_, {}} {
    int count = 0;
    for (const int cell : around_) {
      const int8_t weight = scale_.weights[count++] = frame.sites[cell].weight;
      (weight < 0 ? scale_.lowest : scale_.highest) += weight;
    }
  }

  const Scale& scale() const { return scale_; }
  int most() const { return scale_.most(); }

  // Equal for numbers of the same undecided cells that confuse the same sums. 0 if it confuses
  // none.
  int fold() const { return scale_.lowest < 0 && scale_.highest > 0 ? known_ + kMaxShown + 1 : 0; }

  // All that a key must say of a number that is still to be seen, and of one that a layout shows.
  static constexpr int kCodeBits = 10;
  static_assert(2 * kMaxShown + 1 < 1 << kCodeBits / 2 && kCodeBits < kMineTerm);
  int code() const { return fold() << kCodeBits / 2; }
  int code(const Mask& layout) const {
    const int sum = frame_.weigh(layout & around_);
    return code() + 1 + (fold() ? std::abs(known_ + sum) : sum + kMaxShown);
  }

  bool varies(const Frontier<Words>& frontier, int cell) const {
    const Dig dig(frontier, cell, around_);
    std::array<Sums, kMaxNeighbours + 1> of_fresh{Sums{1} << kMaxShown};  // by the mines among them
    for (const int fresh : dig.fresh)
      for (int mines = dig.fresh_count; mines > 0; --mines)
        of_fresh[mines] |= plus(of_fresh[mines - 1], frame_.sites[fresh].weight);
    Sums seen = 0;
    for (const Mask& filling : frontier.fillings) {
      if (filling.has(cell)) continue;
      const int left = frontier.mines_inside(filling);
      const int most = std::min(left, dig.fresh_count);
      for (int mines = std::max(0, left - dig.interior_count); mines <= most; ++mines)
        seen |= plus(of_fresh[mines], sum_of(filling));
      const Sums rest = seen & (seen - 1);
      if (rest != 0 && rest != Sums{1} << 2 * kMaxShown >> std::countr_zero(seen)) return true;
    }
    return false;
  }

  void sort(Arena& arena, const Sheet& sheet, Selection layouts, const uint64_t* deadly,
            ByNumber& parts) const {
    sort_by_number(arena, {sheet, around_}, scale_, layouts, deadly, parts);
  }

  void sort(Worker& worker, const Frontier<Words>& frontier, const Dig& dig,
            typename Frontier<Words>::Parts& parts) const {
    const Subsets<Words> fresh(worker.arena, dig.fresh);
    const auto for_each_filling = [&](const auto& visit) {
      frontier.for_each_outcome(dig, [&](const Mask& filling, int, int count) {
        const int sum = sum_of(filling);
        for (const Mask& subset : fresh.of_size(count))
          visit(filling | subset, std::abs(sum + frame_.weigh(subset)));
      });
    };
    std::array<size_t, kMaxShown + 1> sizes{};
    for_each_filling([&](const Mask&, int number) { ++sizes[number]; });
    std::array<Mask*, kMaxShown + 1> next;
    for (int number = 0; number <= most(); ++number) {
      next[number] = worker.arena.allocate<Mask>(sizes[number]);
      parts[number] = {next[number], sizes[number]};
      worker.spend(sizes[number] * Words);
    }
    for_each_filling([&](const Mask& filling, int number) { *next[number]++ = filling; });
  }

 private:
  using Sums = uint64_t;  // bit kMaxShown + n for a sum of n

  static Sums plus(Sums sums, int more) { return sums << (kMaxShown + more) >> kMaxShown; }
  int sum_of(const Mask& mines) const { return known_ + frame_.weigh(mines & around_); }

  const Frame<Words>& frame_;
  Mask around_;
  int known_;
  Scale scale_;
};

}  // namespace
}  // namespace demine::search
