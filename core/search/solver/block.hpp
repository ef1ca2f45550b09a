// The search for states of at most 64 layouts.
//
// Such a state is one word, and every number that a cell can show is worked out once, so the
// board's geometry plays no further part. The rules for leaving out guesses are those of moves.hpp.
#pragma once

#include "search/solver/node.hpp"
#include "search/solver/renumbering.hpp"

namespace demine::search {
namespace {

class alignas(64) BlockSolver {
 public:
  // What a state of at most 64 layouts loses, settled for `bound`.
  Losses solve(Worker& worker, const Node<1>& node, Count bound) {
    worker_ = &worker;
    load(node);
    const Layouts all = ~Layouts{0} >> (64 - node.layouts.count);
    const Range range = play_on(all, 0, static_cast<int>(std::min<Count>(bound, 64)));
    return {static_cast<Count>(range.least), static_cast<Count>(range.most)};
  }

 private:
  using Layouts = uint64_t;
  using Cells = Bits<1>;
  using PerCell = std::array<uint64_t, 64>;

  static constexpr int kDigits = 4;
  static constexpr int kMemoBits = 12;

  // Losses, in small numbers.
  struct Range {
    int least, most;
    bool settles(int bound) const { return least >= std::min(bound, most); }
  };

  struct Memo {
    Layouts layouts;
    uint64_t block : 48;
    uint64_t least : 8;
    uint64_t most : 8;
  };

  void load(const Node<1>& node) {
    const Cells kept = node.undecided | node.pending;
    const Renumbering<1, 1> renumber(kept);
    const Sheet& sheet = node.frame->layouts;
    octets_ = octets_for(kept.count());
    for (int octet = 0; octet < octets_; ++octet) Lanes::each(0).store(&mines_[8 * octet]);
    if (node.is_listed())
      condense_into(Sheet{mines_.data(), 1}, sheet, node.layouts, kept);
    else
      list(node, renumber);

    if (node.frame->is_plain) [[likely]]
      count_numbers(node, renumber);
    else
      weigh_numbers(node, renumber);
    ++block_;
    twins_known_ = 0;
    worker_->spend(4 + kept.count() * (octets_ + sheet.blocks) / 16);
  }

  void count_numbers(const Node<1>& node, const Renumbering<1, 1>& renumber) {
    alignas(64) PerCell around;
    Lanes::each(0).store(&around[8 * (octets_ - 1)]);
    int cell = 0;
    uint64_t mines = 0;
    for (const int old : node.undecided | node.pending) {
      around[cell] = node.frame->sites[old].around.words[0];
      mines += mines_[cell++] & 1;
    }
    for (int octet = 0; octet < octets_; ++octet) renumber.apply_to_octet(&around[8 * octet]);
    // No number is above the mines that are left, and those are mostly few.
    const Cells undecided = renumber(node.undecided);
    if (mines < 4) return add_up<2>(around, undecided);
    if (mines < 8) return add_up<3>(around, undecided);
    add_up<kDigits>(around, undecided);
  }

  template <int Places>
  DEMINE_FLATTEN void add_up(const PerCell& around, Cells undecided) {
    Lanes highest = Lanes::each(0);
    for (int octet = 0; octet < octets_; ++octet) {
      const Cells beside{{Lanes::load(&around[8 * octet]).union_of_all()}};
      std::array<Lanes, Places> digits;
      unrolled<Places>([&](auto place) { digits[place] = Lanes::each(0); });
      for (const int source : beside& undecided) {
        Lanes carry = Lanes::each(mines_[source]).only(Cells{{around[source]}}.octet(octet));
        unrolled<Places>([&](auto place) {
          digits[place] = digits[place] ^ carry;
          carry = carry ^ (carry & digits[place]);
        });
      }
      unrolled<Places>([&](auto place) { digits[place].store(&digits_[place][8 * octet]); });
      highest = highest | digits.back();
    }
    places_ = Places - (highest.union_of_all() == 0);
  }

  DEMINE_NOINLINE void weigh_numbers(const Node<1>& node, const Renumbering<1, 1>& renumber) {
    for (PerCell& digit : digits_) Lanes::each(0).store(&digit[8 * (octets_ - 1)]);
    int cell = 0, most = 0;
    for (const int old : node.undecided | node.pending) {
      const Scale scale = node.weighted_number(old).scale();
      const Numbers numbers = scale.numbers({{mines_.data(), 1}, renumber(node.around(old))}, 0);
      digits_[0][cell] = numbers.ones;
      digits_[1][cell] = numbers.twos;
      digits_[2][cell] = numbers.fours;
      digits_[3][cell++] = numbers.eights;
      most = std::max(most, scale.most());
    }
    places_ = std::bit_width(static_cast<unsigned>(most));
    worker_->spend(2 * cell);
  }

  // A filling that leaves one mine for the interior stands for a run of layouts, one for each cell.
  void list(const Node<1>& node, const Renumbering<1, 1>& renumber) {
    const Arena::Scope scope(worker_->arena);
    const Frontier<1>& frontier = node.frontier;
    assert(!frontier.islands.any());
    const int room = frontier.interior.count();
    Layouts next = 1, first_of_runs = 0;
    const auto add = [&](const Cells& mines, int count) {
      const Layouts after = next << (count - 1) << 1;
      for (const int cell : renumber(mines)) mines_[cell] |= after - next;
      next = after;
    };
    for (const Cells& filling : frontier.fillings) {
      const int left = frontier.mines_inside(filling);
      if (left <= 1) {
        first_of_runs |= left == 1 ? next : 0;
        add(filling, left == 1 ? room : 1);
      } else {
        for_each_choice(filling, members(worker_->arena, frontier.interior), left,
                        [&](const Cells& layout) { add(layout, 1); });
      }
    }
    for (const int cell : renumber(frontier.interior)) {
      mines_[cell] |= first_of_runs;
      first_of_runs <<= 1;
    }
  }

  Lanes mines(int octet) const { return Lanes::load(&mines_[8 * octet]); }
  Lanes digit(int place, int octet) const { return Lanes::load(&digits_[place][8 * octet]); }

  static uint8_t is_divided(Lanes layouts, Lanes by) {
    const Lanes some = layouts & by;
    return ~(some.equals(Lanes::each(0)) | some.equals(layouts));
  }

  // Two ways in which cells that are safe in all the layouts divide them; or none.
  std::pair<Layouts, Layouts> told_apart(Layouts layouts) const {
    const Lanes all = Lanes::each(layouts);
    for (int place = 0; place < places_; ++place) {
      uint64_t telling = 0;
      for (int octet = 0; octet < octets_; ++octet) {
        const uint8_t safe = (mines(octet) & all).equals(Lanes::each(0));
        telling |= uint64_t(safe & is_divided(all, digit(place, octet))) << 8 * octet;
      }
      if (telling != 0)
        return {digits_[place][std::countr_zero(telling)],
                digits_[place][std::bit_width(telling) - 1]};
    }
    return {};
  }

  // Takes every safe dig, then searches the states that must guess. `lost` are lost already.
  Range play_on(Layouts layouts, int lost, int bound) {
    std::array<Layouts, 64> queue;
    std::array<Layouts, 21> stuck;
    int queued = 0, stuck_count = 0;
    const auto enqueue = [&](Layouts part) {
      queue[queued] = part;
      queued += (part & (part - 1)) != 0;
    };
    enqueue(layouts);
    for (int next = 0; next < queued; ++next) {
      const Layouts part = queue[next];
      if (const auto [one, other] = told_apart(part); one != 0) {
        enqueue(part & one & other);
        enqueue(part & one & ~other);
        enqueue(part & ~one & other);
        enqueue(part & ~one & ~other);
      } else if (std::popcount(part) == 2) {
        ++lost;
      } else {
        stuck[stuck_count++] = part;
      }
    }
    worker_->spend(1 + queued / 2);

    Range total{lost, lost};
    std::array<Range, 21> ranges;
    for (int index = 0; index < stuck_count; ++index) {
      ranges[index] = first_bounds(stuck[index]);
      total = {total.least + ranges[index].least, total.most + ranges[index].most};
    }
    for (int index = 0; index < stuck_count && total.least < bound; ++index) {
      const Range before = ranges[index];
      const Range after = guess(stuck[index], before, bound - (total.least - before.least));
      total = {total.least + after.least - before.least, total.most + after.most - before.most};
    }
    return total;
  }

  Memo& memo_for(Layouts layouts) {
    return memos_[layouts * 0x9e3779b97f4a7c15 >> (64 - kMemoBits)];
  }

  Range remember(Layouts layouts, Range range) {
    Memo& memo = memo_for(layouts);
    memo.layouts = layouts;
    memo.block = block_;
    memo.least = range.least;
    memo.most = range.most;
    return range;
  }

  Range first_bounds(Layouts layouts) {
    if (const Memo memo = memo_for(layouts); memo.layouts == layouts && memo.block == block_)
      return {static_cast<int>(memo.least), static_cast<int>(memo.most)};
    alignas(64) PerCell floors;
    const Cells live = weigh_guesses(layouts, floors);
    const int most = std::popcount(layouts) - 1;
    Lanes lowest = Lanes::each(most);
    for (int octet = 0; octet < octets_; ++octet)
      lowest = lowest.lowered(live.octet(octet), Lanes::load(&floors[8 * octet]));
    return remember(layouts, {static_cast<int>(lowest.least()), most});
  }

  // The layouts that no cell safe in both tells from this one.
  Layouts twins_of(int layout) {
    const Layouts self = Layouts{1} << layout;
    if (twins_known_ & self) return twins_[layout];
    const Lanes own = Lanes::each(self), everything = Lanes::each(~Layouts{0});
    Lanes strangers = Lanes::each(0);
    for (int octet = 0; octet < octets_; ++octet) {
      Lanes differing = Lanes::each(0);
      for (int place = 0; place < places_; ++place) {
        const Lanes bits = digit(place, octet);
        differing = differing | (bits ^ everything.only((bits & own).equals(own)));
      }
      const Lanes safe = mines(octet) ^ everything;
      strangers = strangers | (differing & safe).only((safe & own).equals(own));
    }
    worker_->spend(1);
    twins_known_ |= self;
    return twins_[layout] = ~(strangers.union_of_all() | self);
  }

  // The live cells, and the least that digging each cell loses. Of layouts that are all twins
  // of each other at most one is won, so a dig wins at most one for each such clique it spares.
  Cells weigh_guesses(Layouts layouts, PerCell& floors) {
    std::array<Layouts, 32> cliques;
    int clique_count = 0;
    Layouts loners = layouts;
    for (Layouts rest = layouts; rest != 0; rest &= rest - 1) {
      const int layout = std::countr_zero(rest);
      Layouts candidates = twins_of(layout) & rest;
      if (candidates == 0) continue;
      Layouts clique = Layouts{1} << layout;
      for (; candidates != 0; candidates &= twins_of(std::countr_zero(candidates)))
        clique |= candidates & -candidates;
      cliques[clique_count++] = clique;
      loners ^= clique;
      rest ^= clique & (clique - 1);
    }
    worker_->tally[kTwinsFound] += clique_count;

    Cells live;
    for (int octet = 0; octet < octets_; ++octet) {
      const Lanes deadly = mines(octet);
      Lanes floor = Lanes::each(std::popcount(layouts ^ loners) - clique_count) +
                    (deadly & Lanes::each(loners)).popcounts();
      for (int index = 0; index < clique_count; ++index) {
        const Lanes clique = Lanes::each(cliques[index]);
        floor = floor + Lanes::each(1).only((deadly & clique).equals(clique));
      }
      floor.store(&floors[8 * octet]);
      const Lanes safe = Lanes::each(layouts) ^ (Lanes::each(layouts) & deadly);
      uint8_t divided = 0;
      for (int place = 0; place < places_; ++place)
        divided |= is_divided(safe, digit(place, octet));
      live.add_octet(octet, divided);
    }
    worker_->spend(3);
    return live;
  }

  // What a state with no safe dig loses, settled for `bound`.
  Range guess(Layouts layouts, Range known, int bound) {
    if (known.settles(bound) || worker_->team.stopped()) return known;
    alignas(64) PerCell floors;
    Cells untried = weigh_guesses(layouts, floors);
    Range best{known.most, known.most};
    while (untried.any()) {
      // The lowest floor first, and of those the fewest mines, so that a cell follows any that
      // dominates it.
      Lanes lowest = Lanes::each(INT32_MAX);
      for (int octet = 0; octet < octets_; ++octet) {
        const Lanes deaths = (mines(octet) & Lanes::each(layouts)).popcounts();
        const Lanes rank = (Lanes::load(&floors[8 * octet]).shifted(8) | deaths).shifted(8);
        lowest = lowest.lowered(untried.octet(octet), rank | Lanes::load(&kIndices[8 * octet]));
      }
      const auto rank = static_cast<int>(lowest.least());
      const int cell = rank & 0xff, deaths = rank >> 8 & 0xff;
      const int floor = std::max(rank >> 16, known.least);
      const int wanted = std::min(bound, best.most);
      if (floor >= wanted) {
        best.least = std::min(best.least, floor);
        break;
      }
      const Range range = play_on(layouts & ~mines_[cell], deaths, wanted);
      best = {std::min(best.least, std::max(range.least, floor)), std::min(best.most, range.most)};

      const Lanes killed = Lanes::each(layouts & mines_[cell]);
      Cells dominated;
      for (int octet = 0; octet < octets_; ++octet)
        dominated.add_octet(octet, (mines(octet) & killed).equals(killed));
      worker_->tally[kDominatedGuess] += (untried & dominated).count() - 1;
      untried = untried - dominated;
    }
    return remember(layouts, best);
  }

  alignas(64) static constexpr PerCell kIndices = [] {
    PerCell indices{};
    for (size_t index = 0; index < indices.size(); ++index) indices[index] = index;
    return indices;
  }();

  // For each cell, the layouts with a mine there, and with each binary digit of its number set.
  alignas(64) PerCell mines_;
  alignas(64) std::array<PerCell, kDigits> digits_;
  int octets_ = 0;
  int places_ = 0;  // the digits in use

  std::array<Layouts, 64> twins_;
  Layouts twins_known_ = 0;

  uint64_t block_ = 0;  // counts the states loaded, so that old memos need no clearing
  std::array<Memo, 1 << kMemoBits> memos_{};
  Worker* worker_ = nullptr;
};

}  // namespace
}  // namespace demine::search
