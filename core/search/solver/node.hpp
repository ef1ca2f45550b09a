// A state of the game: the layouts that fit what is visible, and what follows from counting them.
#pragma once

#include "search/solver/frontier.hpp"
#include "search/solver/patterns.hpp"
#include "search/solver/tuning.hpp"
#include "search/solver/weighted.hpp"

namespace demine::search {
namespace {

// Sums over a set of cells, which a state takes from the one above it less those that have left.
struct Sums {
  KeyTerm terms;
  Offset place;

  void add(const Problem& problem, const auto& site) { change<1>(problem, site); }
  void remove(const Problem& problem, const auto& site) { change<-1>(problem, site); }

  template <int Sign = 1>
  void add_term(const KeyTerm& added) {
    const auto apply = [](auto& sums, const auto& words) {
      const Lanes sum = Lanes::load(sums.data()), term = Lanes::load(words.data());
      (Sign > 0 ? sum + term : sum - term).store(sums.data());
    };
    apply(terms.check, added.check);
    apply(terms.place, added.place);
  }

 private:
  template <int Sign>
  void change(const Problem& problem, const auto& site) {
    add_term<Sign>(problem.key_terms[site.index][kUndecidedTerm]);
    place = {place.rows + Sign * site.place.row, place.columns + Sign * site.place.column};
  }
};

template <int Words>
struct Node {
  using Mask = Bits<Words>;

  Sums undecided_sums;  // under a law, with the terms of all the mines
  const Frame<Words>* frame;
  Selection layouts;  // with a Frontier, only its count
  Frontier<Words> frontier;

  // Twins are either listed, or left as patterns to be counted when that will pay.
  Selection twins;
  Patterns<Words> patterns;

  // A cell that is in none of these has been dug, or would show nothing new.
  Mask undecided;
  Mask mined;
  Mask pending;  // safe, and its number tells some layouts apart

  // For each undecided cell: the layouts with a mine there, and the least that digging it loses.
  // A state with a pending cell has them only after find_floors().
  const Count* mines;
  const Count* floors;

  Losses losses;
  Key key;
  bool keyed;
  bool twins_counted;
  bool is_sifted;

  bool is_listed() const { return frontier.fillings.empty(); }
  Mask around(int cell) const { return frame->sites[cell].around & undecided; }
  WeightedNumber<Words> weighted_number(int site) const { return {*frame, site, undecided, mined}; }

  // The undecided mines of some layout.
  Mask any_layout() const {
    return undecided & (is_listed() ? first_layout<Words>(frame->layouts, layouts, frame->cells)
                                    : frontier.any_layout());
  }

  // A live cell can show more than one number. A dead one tells nothing.
  bool is_live(int cell) const {
    if (!frame->is_plain) [[unlikely]]
      return weighted_number_varies(cell);
    // A safe cell's number must vary if its mean is no whole number.
    if (mines && !undecided.has(cell)) {
      Count sum = 0;
      for (const int other : around(cell)) sum += mines[other];
      if (sum % layouts.count != 0) return true;
    }
    return is_listed() ? number_varies({frame->layouts, around(cell)}, PlainScale(), layouts,
                                       frame->layouts.mines_at(cell))
                       : frontier.number_varies(cell, around(cell));
  }

  // Those of `others` that are safe whenever `cell` is.
  Mask safe_with(int cell, const Mask& others) const {
    return is_listed() ? search::safe_with(frame->layouts, layouts, cell, others, frame->cells)
                       : frontier.safe_with(cell, others);
  }

  bool can_both_be_mines(int cell, int other) const {
    return is_listed() ? search::can_both_be_mines(frame->layouts, layouts, cell, other)
                       : frontier.can_all_be_mines(Mask::only(cell) | Mask::only(other));
  }

  // Finds the cells that the layouts decide, and a first bound on the losses.
  // On entry the masks are those of a state that has these layouts and perhaps more.
  void survey(Worker& worker, const Problem& problem) {
    // Only a state that must guess needs counts, but one pass over a sheet can serve for both.
    mines = floors = nullptr;
    if (is_listed() && !pending.any()) count_mines(worker, problem);
    const auto [safe, certain, is_loose] = decided(worker);
    for (const int cell : safe | certain) undecided_sums.remove(problem, frame->sites[cell]);
    undecided = undecided - safe - certain;
    mined |= certain;
    frontier.interior = frontier.interior - safe;
    Mask unread = std::exchange(pending, {}) | safe;
    if (!frame->is_plain) [[unlikely]]
      survey_weighted(problem, std::exchange(unread, {}), certain);
    for (const int cell : unread) {
      // A mine that is loose in the interior can lie beside the cell or away from it.
      const Mask crowd = around(cell);
      const bool sees_loose_mine =
          is_loose & (crowd & frontier.interior).any() & (frontier.interior - crowd).any();
      if (sees_loose_mine | (crowd.count() == 1) || (crowd.any() && is_live(cell)))
        pending.add(cell);
    }

    // Any one layout can be won, by digging the cells that are safe in it. A safe dig that tells
    // layouts apart wins two. Without one, the next dig is a guess.
    losses = pending.any() ? Losses{twins.count, layouts.count - 2}
                           : Losses{find_floors(worker, problem), layouts.count - 1};
    keyed = twins_counted = false;
  }

  // Fills `mines` and `floors`, and returns the least that any guess loses.
  Count find_floors(Worker& worker, const Problem& problem) {
    if (!mines) count_mines(worker, problem);
    const int octets = octets_for(frame->cells);
    Count* const least_lost = worker.arena.allocate<Count>(8 * octets);
    worker.spend(1 + octets * frame->one_twin.blocks / 8);
    Lanes lowest = Lanes::each(layouts.count - 1);
    for (int octet = 0; octet < octets; ++octet) {
      if (undecided.octet(octet) == 0) continue;
      // A dig loses the layouts with a mine there, and later one of each pair that survives it.
      Lanes floor = Lanes::load(mines + 8 * octet) + Lanes::each(twins.count);
      if (twins.count > 0) floor = floor - search::count_mines(frame->either_twin, twins, octet);
      floor.store(least_lost + 8 * octet);
      lowest = lowest.lowered(undecided.octet(octet), floor);
    }
    floors = least_lost;
    return lowest.least();
  }

  // Raises the bounds by the twins that the patterns make, and drops the patterns that make none.
  // The counter is large, and must not lie in the stack frames of the recursion.
  DEMINE_NOINLINE void count_twins(Worker& worker, const Problem& problem) {
    if (patterns.empty() || twins_counted) return;
    twins_counted = true;
    std::span possible(worker.arena.allocate<Pattern<Words>>(patterns.size()), patterns.size());
    size_t count = 0;
    for (const Pattern<Words>& pattern : patterns) {
      possible[count] = pattern;
      count += pattern.can_fit(undecided, mined);
    }
    possible = possible.first(count);

    Count* const killed = floors ? worker.arena.allocate<Count>(frame->cells) : nullptr;
    if (killed) std::fill_n(killed, frame->cells, 0);
    const Count pairs = TwinCounter<Words>(worker, problem, frontier, killed).count(possible);
    worker.tally[kTwinsCounted] += pairs > 0;
    patterns = possible;
    losses.narrow({pairs});
    if (!killed) return;

    Count lowest = layouts.count - 1;
    for (const int cell : undecided) {
      killed[cell] = mines[cell] + pairs - std::min(pairs, killed[cell]);
      lowest = std::min(lowest, killed[cell]);
    }
    floors = killed;
    if (!pending.any()) losses.narrow({lowest});
  }

  // For new patterns, which would count the same pairs again; and for greedy play, which has no use
  // for a lower bound.
  Node without_twins(Worker& worker, const Problem& problem) const {
    Node bare = *this;
    bare.twins = {};
    bare.patterns = {};
    bare.twins_counted = false;
    bare.find_floors(worker, problem);
    return bare;
  }

  // What is left of the game depends only on the undecided and pending cells, the mines left, and
  // what the numbers beside them still need. Of the keys under each symmetry, takes the least.
  void make_key(const Problem& problem) {
    const Mask sample = any_layout();
    Lanes checks = Lanes::load(undecided_sums.terms.check.data());
    Lanes places = Lanes::load(undecided_sums.terms.place.data());
    const auto add = [&](const auto& site, int state) {
      checks = checks + Lanes::load(problem.key_terms[site.index][state].check.data());
      places = places + Lanes::load(problem.key_terms[site.index][state].place.data());
    };
    const auto add_number = [&](const auto& site) { add(site, (site.around & sample).count()); };
    for (const int cell : pending) add(frame->sites[cell], kPendingTerm);
    if (frame->is_plain) [[likely]] {
      Mask near_mines;
      for (const int cell : sample) near_mines |= frame->sites[cell].around;
      for (const int cell : near_mines - undecided - mined - pending)
        add_number(frame->sites[cell]);
      for (const auto& site : frame->sites.subspan(frame->cells)) add_number(site);
    } else {
      const KeyTerm terms = weighted_terms(problem, sample);
      checks = checks + Lanes::load(terms.check.data());
      places = places + Lanes::load(terms.place.data());
    }

    const uint64_t check = checks.least();
    alignas(64) std::array<uint64_t, kMaxSymmetries> all_places;
    places.store(all_places.data());
    const uint64_t place = all_places[std::countr_zero(checks.equals(Lanes::each(check)))];
    const uint64_t mines_left = sample.count();
    key = {check + scramble(2 * mines_left + 1),
           static_cast<uint32_t>(place + scramble(2 * mines_left + 2))};
    keyed = true;
  }

 private:
  DEMINE_NOINLINE bool weighted_number_varies(int cell) const {
    const WeightedNumber<Words> number = weighted_number(cell);
    if (!is_listed()) return number.varies(frontier, cell);
    return number_varies({frame->layouts, around(cell)}, number.scale(), layouts,
                         frame->layouts.mines_at(cell));
  }

  // One more mine may only turn a sum's sign, so no number is taken to vary without a look. What a
  // law still asks depends on mines that may be far away, so there the key holds them all.
  DEMINE_NOINLINE void survey_weighted(const Problem& problem, Mask unread, Mask new_mines) {
    for (const int cell : unread)
      if (around(cell).any() && weighted_number_varies(cell)) pending.add(cell);
    if (!problem.has_laws) return;
    for (const int cell : new_mines)
      undecided_sums.add_term(problem.key_terms[frame->sites[cell].index][kMineTerm]);
  }

  // A number that needs nothing can still have undecided neighbours, which cancel. And one that is
  // still to be seen tells less where it hides a sign.
  DEMINE_NOINLINE KeyTerm weighted_terms(const Problem& problem, Mask sample) const {
    Sums sums{};
    for (int site = 0; site < std::ssize(frame->sites); ++site) {
      const bool is_cell = site < frame->cells;
      if (!around(site).any() || (is_cell && mined.has(site))) continue;
      const WeightedNumber<Words> number = weighted_number(site);
      const bool is_seen = !is_cell || !(undecided.has(site) || pending.has(site));
      const Bits<1> code{{static_cast<uint64_t>(is_seen ? number.code(sample) : number.code())}};
      for (const int bit : code)
        sums.add_term(problem.key_terms[frame->sites[site].index][1 + bit]);
    }
    return sums.terms;
  }

  void count_mines(Worker& worker, const Problem& problem) {
    const int octets = octets_for(frame->cells);
    Count* const counts = worker.arena.allocate<Count>(8 * octets);
    mines = counts;
    worker.spend(1 + octets * (frame->layouts.blocks + frontier.fillings.size() / 4) / 8);
    if (!is_listed())
      return frontier.count_mines(worker.arena, problem, frame->cells, layouts.count, counts);
    for (int octet = 0; octet < octets; ++octet)
      if (undecided.octet(octet) != 0)
        search::count_mines(frame->layouts, layouts, octet).store(counts + 8 * octet);
  }

  Decided<Words> decided(Worker& worker) const {
    const int octets = octets_for(frame->cells);
    worker.spend(3 + (octets * frame->layouts.blocks + frontier.fillings.size() * Words) / 16);
    if (!is_listed()) return frontier.decided(undecided);
    Mask safe, certain;
    for (int octet = 0; octet < octets; ++octet) {
      if (undecided.octet(octet) == 0) continue;
      const auto counted = [&](Count count) {
        return Lanes::load(mines + 8 * octet).equals(Lanes::each(count));
      };
      const auto [never, always] = mines ? std::pair(counted(0), counted(layouts.count))
                                         : search::decided(frame->layouts, layouts, octet);
      safe.add_octet(octet, never);
      certain.add_octet(octet, always);
    }
    return {safe & undecided, certain & undecided, false};
  }
};

}  // namespace
}  // namespace demine::search
