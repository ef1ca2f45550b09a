// Writes a small state's layouts as rows for the sieve, less some that safe digs are sure to win.
// Those end alone, so a state that must guess keeps all its rows, less the remote islands.
#pragma once

#include "search/solver/flood.hpp"
#include "search/solver/node.hpp"
#include "search/solver/shores.hpp"

namespace demine::search {
namespace {

class RowWriter {
 public:
  // The node need not have been surveyed.
  RowWriter(const Node<1>& node, std::span<Row> room)
      : node_(node),
        onlookers_(*node.frame),
        room_(room),
        interior_(node.frontier.interior.words[0]),
        islands_(node.frontier.islands.cells().words[0]) {}

  // Each row stands for so many layouts, which differ only in islands that are left out.
  struct Written {
    std::span<Row> rows;
    Count times = 1;
  };

  // Nothing, if there is too little room.
  std::optional<Written> write() {
    const Frontier<1>& frontier = node_.frontier;
    const bool all_fit = node_.layouts.count <= room_.size();
    if (node_.is_listed()) return all_fit ? std::optional(write_listed()) : std::nullopt;
    const size_t fillings = frontier.fillings.size();
    const bool may_have_one_loose =
        node_.layouts.count <= fillings * frontier.islands.ways() * (std::popcount(interior_) + 1);
    if (!all_fit && (fillings > room_.size() || !may_have_one_loose)) return std::nullopt;

    uint64_t some = 0, all = ~uint64_t{0};
    size_t loose = 0, bits_of_loose = 0;
    for (const Bits<1>& filling : frontier.fillings) {
      some |= filling.words[0];
      all &= filling.words[0];
      loose += frontier.mines_inside(filling);
      bits_of_loose |= frontier.mines_inside(filling);
    }
    if (loose == 0) interior_ = 0;
    set_common(some | interior_ | islands_, all, frontier.mines - std::popcount(all));
    if (bits_of_loose <= 1 && loose <= kMostLoose && (loose > 0 || islands_ != 0))
      if (const auto written = write_fewer(some & ~all)) return written;
    if (!all_fit) return std::nullopt;
    Row* next = room_.data();
    for (const Bits<1>& filling : frontier.fillings)
      next = onlookers_.add_choices(row_of(filling.words[0]), interior_,
                                    frontier.mines_inside(filling), next);
    return Written{with_islands({room_.data(), next}, islands_)};
  }

 private:
  using Island = Islands<1>::Island;

  // Fillings that leave a mine are compared in pairs.
  static constexpr size_t kMostLoose = 32;

  // From the cells that are a mine in some layout and in all, and the most other mines in one.
  void set_common(uint64_t some, uint64_t all, int most_others) {
    all |= node_.mined.words[0];
    common_ = {all, 0, 0, ~(some | all)};
    most_others_ = most_others;
  }

  // Each row takes as many steps, so that the processor can foresee them.
  Row row_of(uint64_t mines) const {
    Row row = common_.with_mine(mines, 0);
    mines &= ~common_.mines;
    for (int step = 0; step < most_others_; ++step, mines &= mines - 1)
      row = row.with_mine(0, onlookers_.of_first_if_any(mines));
    return row;
  }

  Written write_listed() {
    const Frame<1>& frame = *node_.frame;
    uint64_t some = 0, all = ~uint64_t{0};
    Row* next = room_.data();
    for (size_t block = 0; block < frame.layouts.blocks; ++block)
      for (const int layout : Bits<1>{{node_.layouts.mask[block]}}) {
        const uint64_t mines = next++->mines = frame.rows[64 * block + layout];
        some |= mines;
        all &= mines;
      }
    set_common(some, all, std::popcount(room_[0].mines & ~all));
    const std::span rows(room_.data(), next);
    for (Row& row : rows) row = row_of(row.mines);
    return {rows};
  }

  // Multiplies rows, where they lie, by the choices of the islands among these cells.
  std::span<Row> with_islands(std::span<Row> rows, uint64_t cells) const {
    if (cells == 0) return rows;
    node_.frontier.islands.for_each([&](const Island& island) {
      if ((island.cells.words[0] & cells) == 0) return;
      const auto ways = static_cast<size_t>(island.ways());
      for (size_t at = rows.size(); at-- > 0;)
        onlookers_.add_choices(rows[at], island.cells.words[0], island.mines,
                               rows.data() + at * ways);
      rows = {rows.data(), rows.size() * ways};
    });
    return rows;
  }

  // Leaves out the remote islands, and a loose mine where it is found. No filling may leave two,
  // and `varying` is where they differ. Layouts that safe digs cannot tell apart have a found mine
  // in the same cell, so the cells where it would be are safe in all the other rows.
  std::optional<Written> write_fewer(uint64_t varying) {
    const Frontier<1>& frontier = node_.frontier;
    std::array<Row, kMostLoose> room_for_loose;
    size_t count = 0, size = 0;
    for (const Bits<1>& filling : frontier.fillings) {
      const int inside = frontier.mines_inside(filling);
      *(inside ? &room_for_loose[count] : &room_[size]) = row_of(filling.words[0]);
      count += inside;
      size += 1 - inside;
    }
    const std::span loose(room_for_loose.data(), count);
    const Shores shores(onlookers_, frontier.islands);
    const uint64_t undug = (node_.undecided | node_.pending).words[0] & common_.safe;
    const uint64_t found =
        count == 0 ? 0
                   : Flood(onlookers_, loose, room_.first(size), islands_ | shores.all())
                         .found(interior_, undug);
    const uint64_t unfound = interior_ & ~found;

    uint64_t remote = 0;
    Count times = 1, ways = 1;
    const uint64_t busy = islands_ == 0 ? 0 : onlookers_.of_all(varying | unfound);
    frontier.islands.for_each([&](const Island& island) {
      const bool is_remote = shores.is_remote(island, busy, common_.safe | found, found != 0);
      (is_remote ? times : ways) *= island.ways();
      remote |= is_remote ? island.cells.words[0] : 0;
    });
    if ((size + count * std::popcount(unfound)) * ways > room_.size() ||
        (found != 0 && count * ways > kMostLoose))
      return std::nullopt;

    for (Row& row : room_.first(size)) row.safe |= found | remote;
    for (Row& row : loose) row.safe |= found | remote;
    for (uint64_t cells = unfound; cells != 0; cells &= cells - 1)
      for (const Row& row : loose) room_[size++] = onlookers_.with_first(row, cells);
    size = with_islands(room_.first(size), islands_ & ~remote).size();
    if (found != 0 && !add_found(with_islands(loose, islands_ & ~remote), found, size))
      return std::nullopt;
    return Written{room_.first(size), times};
  }

  // Once the mine is found, all is safe but it and the mines of the fillings that leave it. It
  // hides only one number, so a filling is won if two numbers tell it from every other. Returns
  // whether there was room for the rest.
  bool add_found(std::span<Row> loose, uint64_t found, size_t& size) {
    uint64_t mines = 0;
    for (const Row& row : loose) mines |= row.mines;
    std::array<uint64_t, kMostLoose> hiding;
    Bits<1> doubtful;
    for (int one = 0; one < std::ssize(loose); ++one) {
      hiding[one] = 0;
      for (int other = 0; other < one; ++other) {
        const uint64_t telling = loose[one].differences(loose[other]) & ~mines;
        if ((telling & (telling - 1)) != 0) [[likely]]
          continue;
        for (const int at : {one, other}) {
          hiding[at] |= telling == 0 ? found : telling & found;
          doubtful.add(at);
        }
      }
    }
    for (const int at : doubtful) {
      if (size + std::popcount(hiding[at]) > room_.size()) return false;
      for (uint64_t cells = hiding[at]; cells != 0; cells &= cells - 1) {
        loose[at].safe = ~(mines | (cells & -cells));
        room_[size++] = onlookers_.with_first(loose[at], cells);
      }
    }
    return true;
  }

  const Node<1>& node_;
  Onlookers onlookers_;
  std::span<Row> room_;
  uint64_t interior_, islands_;
  Row common_;
  int most_others_;
};

}  // namespace
}  // namespace demine::search
