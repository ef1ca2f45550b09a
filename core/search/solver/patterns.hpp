// Counts twins by pattern. Each pair is a loss that no play can avoid, known long before it shows.
//
// Two patterns conflict if one moves a mine that the other looks at. A pair is spoiled if an
// earlier pattern that conflicts with its own fits either twin. Along a chain of unspoiled pairs no
// two patterns conflict: the nearest two that did would commute with all between them, and so meet
// in one layout. All the layouts of a chain are then twins of each other, and at most one is won.
// Some layout of each chain is the `one` of no pair, so each layout that is a `one` counts a loss.
#pragma once

#include "search/solver/frontier.hpp"
#include "search/solver/tuning.hpp"

namespace demine::search {
namespace {

// A layout whose mines among `cells` are `one` has a twin in which they are `other`.
template <int Words>
struct Pattern {
  using Mask = Bits<Words>;

  Mask cells, one, other;

  Mask moved() const { return one ^ other; }
  bool conflicts_with(const Pattern& pattern) const {
    return ((moved() & pattern.cells) | (pattern.moved() & cells)).any();
  }

  // Calls visit(mines outside these cells) for each way in which `pattern` can fit one of the
  // twins.
  template <class Visit>
  void for_each_meeting(const Pattern& pattern, const Visit& visit) const {
    for (const Mask& theirs : {pattern.one, pattern.other}) {
      const auto agrees = [&](const Mask& own) {
        return (own & pattern.cells) == (theirs & cells);
      };
      if (agrees(one) || agrees(other)) visit(theirs - cells);
    }
  }

  bool can_fit(const Mask& undecided, const Mask& mined) const {
    return !((moved() - undecided) | (cells - undecided - mined)).any();
  }
};

template <int Words>
using Patterns = std::span<const Pattern<Words>>;

// Counts twins without listing them, 64 fillings at a time. A layout counts once for each pattern
// of which it is the `one`, less once for each earlier pattern that spoils it or has counted it.
// That is never more than the losses above, and seldom less.
template <int Words>
class TwinCounter {
 public:
  using Mask = Bits<Words>;

  // Adds to `killed`, if it is given, no fewer than the pairs with a mine in each cell.
  TwinCounter(Worker& worker, const Problem& problem, const Frontier<Words>& frontier,
              Count* killed)
      : worker_(worker),
        problem_(problem),
        frontier_(frontier),
        unfilled_(frontier.interior | frontier.islands.cells()),
        room_(frontier.interior.count()),
        killed_(killed) {}

  // Drops from `patterns` those that fit no layout.
  Count count(std::span<Pattern<Words>>& patterns) {
    const Arena::Scope scope(worker_.arena);
    std::span<Match> matches = weighty(patterns);
    if (matches.empty()) return 0;
    Count twins = 0;
    // Every load must have the same patterns, so the first one chooses.
    bool chooses = true;
    for_each_load([&] {
      twins += count_loaded(matches, std::exchange(chooses, false));
      if (killed_) count_killed(matches);
    });
    return twins;
  }

 private:
  using Fillings = uint64_t;  // some of those loaded

  struct Match {
    Pattern<Words> pattern;
    Mask inside;  // its mines in the interior
    Fillings fillings;
  };

  // The cost grows as the square of the patterns, so those that make few of the pairs are left out.
  std::span<Match> weighty(std::span<Pattern<Words>>& patterns) {
    Count* const pairs = worker_.arena.allocate<Count>(patterns.size());
    std::fill_n(pairs, patterns.size(), 0);
    for_each_load([&] {
      for (size_t index = 0; index < patterns.size(); ++index) {
        const auto& [cells, one, other] = patterns[index];
        if ((one & frontier_.interior).count() <= most_left_)
          pairs[index] += layouts_with(fitting(cells, one), cells, one);
      }
      worker_.spend(1 + patterns.size() * (2 + octets_) / 16);
    });
    const Count least =
        std::accumulate(pairs, pairs + patterns.size(), Count{0}) / tuning::kLeastShareOfTwins;
    Match* const matches = worker_.arena.allocate<Match>(patterns.size());
    size_t kept = 0, matched = 0;
    for (size_t index = 0; index < patterns.size(); ++index) {
      const Pattern<Words> pattern = patterns[kept] = patterns[index];
      matches[matched] = {pattern, pattern.one & frontier_.interior, 0};
      kept += pairs[index] > 0;
      matched += pairs[index] > least;
    }
    patterns = patterns.first(kept);
    return {matches, matched};
  }

  // If it `chooses`, it drops the patterns whose pairs are mostly taken: they would spoil more than
  // they add. Any subset of the patterns is as sound as all.
  Count count_loaded(std::span<Match>& matches, bool chooses) {
    Count twins = 0;
    size_t kept = 0, compared = 0;
    for (Match match : matches) {
      match.fillings = fitting(match.pattern.cells, match.pattern.one);
      const Count pairs = layouts_with(match.fillings, match.pattern.cells, match.pattern.one);
      const Count too_many = pairs - (chooses ? pairs / tuning::kLeastShareUntaken : 0);
      Count gone = 0;
      for (size_t earlier = 0; earlier < kept && gone < too_many; ++earlier, ++compared)
        gone += taken(match, matches[earlier]);
      if (gone < too_many)
        twins += pairs - gone;
      else if (chooses && pairs > 0)
        continue;
      matches[kept++] = match;
    }
    worker_.spend(2 + (matches.size() * (2 + octets_) + 2 * compared) / 8);
    matches = matches.first(kept);
    return twins;
  }

  template <class Visit>
  void for_each_load(const Visit& visit) {
    for (auto rest = frontier_.fillings; !rest.empty(); rest = rest.subspan(loaded_.size())) {
      if (loaded_.data() != rest.data()) load(rest.first(std::min<size_t>(rest.size(), 64)));
      visit();
    }
  }

  void load(std::span<const Mask> fillings) {
    loaded_ = fillings;
    octets_ = octets_for(static_cast<int>(fillings.size()));
    class_count_ = most_left_ = 0;
    for (size_t at = 0; at < fillings.size(); ++at) {
      for (int word = 0; word < Words; ++word) words_[word][at] = fillings[at].words[word];
      const int left = frontier_.mines_inside(fillings[at]);
      most_left_ = std::max(most_left_, left);
      int place = 0;
      while (place < class_count_ && classes_[place].left != left) ++place;
      if (place == class_count_) classes_[class_count_++] = {left, 0};
      classes_[place].fillings |= Fillings{1} << at;
    }
    for (auto& words : words_)
      std::fill(words.begin() + fillings.size(), words.begin() + 8 * octets_, 0);
  }

  // Those whose mines among `cells`, outside the interior and the islands, are `mines`.
  Fillings fitting(const Mask& cells, const Mask& mines) const {
    const Mask fixed = cells - unfilled_, wanted = mines - unfilled_;
    Fillings fillings = 0;
    for (int octet = 0; octet < octets_; ++octet) {
      Lanes wrong = Lanes::each(0);
      for (int word = 0; word < Words; ++word)
        wrong = wrong | ((Lanes::load(&words_[word][8 * octet]) & Lanes::each(fixed.words[word])) ^
                         Lanes::each(wanted.words[word]));
      fillings |= Fillings{wrong.equals(Lanes::each(0))} << 8 * octet;
    }
    return fillings;
  }

  Count ways(int room, int mines) const { return mines < 0 ? 0 : problem_.choices(room, mines); }

  // The layouts of these fillings whose mines among `cells`, in the interior and the islands, are
  // `mines`.
  Count layouts_with(Fillings fillings, const Mask& cells, const Mask& mines) const {
    const int room = room_ - (cells & frontier_.interior).count();
    const int placed = (mines & frontier_.interior).count();
    Count layouts = 0;
    for (const Class& alike : std::span(classes_).first(class_count_))
      layouts += std::popcount(fillings & alike.fillings) * ways(room, alike.left - placed);
    return layouts == 0 ? 0 : layouts * frontier_.islands.ways_with(cells, mines);
  }

  // No fewer than the layouts of `match` that the earlier pattern has counted or spoils.
  Count taken(const Match& match, const Match& earlier_match) const {
    const Pattern<Words>& pattern = match.pattern;
    const Pattern<Words>& earlier = earlier_match.pattern;
    const Mask cells = pattern.cells | earlier.cells;
    if (!pattern.conflicts_with(earlier)) {
      if ((match.inside | earlier_match.inside).count() > most_left_) return 0;
      return layouts_with(match.fillings & earlier_match.fillings, cells,
                          pattern.one | earlier.one);
    }
    Count layouts = 0;
    pattern.for_each_meeting(earlier, [&](const Mask& mines) {
      layouts += layouts_with(match.fillings & fitting(earlier.cells - pattern.cells, mines), cells,
                              pattern.one | mines);
    });
    return layouts;
  }

  void count_killed(std::span<const Match> matches) const {
    const Arena::Scope scope(worker_.arena);
    Count* const pairs_of = worker_.arena.allocate<Count>(matches.size());
    std::array<Count, 64> of_filling{};
    Count of_interior = 0;
    for (size_t index = 0; index < matches.size(); ++index) {
      const auto& [pattern, inside, fillings] = matches[index];
      const int room = room_ - (pattern.cells & frontier_.interior).count();
      const Count times = frontier_.islands.ways_with(pattern.cells, pattern.one);
      Count pairs = 0, with_any_one = 0;
      for (const Class& alike : std::span(classes_).first(class_count_)) {
        const int left = alike.left - inside.count();
        const Bits<1> members{{fillings & alike.fillings}};
        const Count each = times * ways(room, left);
        for (const int at : members) of_filling[at] += each;
        pairs += members.count() * each;
        if (room > 0) with_any_one += members.count() * times * ways(room - 1, left - 1);
      }
      pairs_of[index] = pairs;
      of_interior += with_any_one;
      for (const int cell : pattern.cells - (pattern.one - unfilled_))
        killed_[cell] += pairs - (frontier_.interior.has(cell) ? with_any_one : 0);
    }
    for (const int cell : frontier_.interior) killed_[cell] += of_interior;
    for (size_t at = 0; at < loaded_.size(); ++at)
      for (const int cell : loaded_[at]) killed_[cell] += of_filling[at];
    frontier_.islands.for_each(
        [&](const auto& island) { count_killed(island, matches, pairs_of); });
  }

  // In the island's cells that lie outside each pattern.
  void count_killed(const typename Islands<Words>::Island& island, std::span<const Match> matches,
                    const Count* pairs) const {
    const auto add = [&](const auto& rest, Count count) {
      const Count each = count == 0 ? 0 : rest.with_a_mine(count);
      for (const int cell : rest.cells) killed_[cell] += each;
    };
    Count apart = 0;
    for (size_t index = 0; index < matches.size(); ++index) {
      const Pattern<Words>& pattern = matches[index].pattern;
      if ((pattern.cells & island.cells).any())
        add(island.given(pattern.cells, pattern.one), pairs[index]);
      else
        apart += pairs[index];
    }
    add(island, apart);
  }

  // The fillings that leave the same number of mines for the interior.
  struct Class {
    int left;
    Fillings fillings;
  };

  alignas(64) std::array<std::array<uint64_t, 64>, Words> words_;
  std::array<Class, 64> classes_;
  std::span<const Mask> loaded_;
  int octets_ = 0, class_count_ = 0, most_left_ = 0;

  Worker& worker_;
  const Problem& problem_;
  const Frontier<Words>& frontier_;
  Mask unfilled_;  // the interior and the islands
  int room_;
  Count* killed_;
};

}  // namespace
}  // namespace demine::search
