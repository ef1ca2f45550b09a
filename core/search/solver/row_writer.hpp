// Writes a small state's layouts as rows for the sieve, less some that safe digs are sure to win.
// Those end alone, so every state that must guess keeps all its rows.
#pragma once

#include "search/solver/flood.hpp"
#include "search/solver/node.hpp"

namespace demine::search {
namespace {

class RowWriter {
 public:
  // The node need not have been surveyed.
  RowWriter(const Node<1>& node, std::span<Row> room)
      : node_(node),
        onlookers_(*node.frame),
        room_(room),
        interior_(node.frontier.interior.words[0]) {}

  // Nothing, if there is too little room.
  std::optional<std::span<Row>> write(Worker& worker) {
    const bool all_fit = node_.layouts.count <= room_.size();
    if (node_.is_listed()) return all_fit ? std::optional(write_listed()) : std::nullopt;
    const Count fillings = node_.frontier.fillings.size() * node_.frontier.islands.ways();
    const bool may_flood =
        fillings <= room_.size() && node_.layouts.count <= fillings * std::popcount(interior_);
    if (!all_fit && !may_flood) return std::nullopt;

    const Arena::Scope scope(worker.arena);
    const Frontier<1> frontier = node_.frontier.joined(worker, node_.undecided);
    uint64_t some = 0, all = ~uint64_t{0};
    size_t loose = 0, bits_of_loose = 0;
    for (const Bits<1>& filling : frontier.fillings) {
      some |= filling.words[0];
      all &= filling.words[0];
      loose += frontier.mines_inside(filling);
      bits_of_loose |= frontier.mines_inside(filling);
    }
    set_common(some | (loose > 0 ? interior_ : 0), all, frontier.mines - std::popcount(all));
    if (bits_of_loose == 1 && loose <= kMostLoose) return write_flooded(frontier);
    if (!all_fit) return std::nullopt;
    Row* next = room_.data();
    for (const Bits<1>& filling : frontier.fillings)
      next = add_choices(row_of(filling.words[0]), interior_, frontier.mines_inside(filling), next);
    return std::span(room_.data(), next);
  }

 private:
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

  Row with_first(const Row& row, uint64_t cells) const {
    return row.with_mine(cells & -cells, onlookers_.of_first(cells));
  }

  std::span<Row> write_listed() {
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
    return rows;
  }

  // Writes the row with each choice of `count` more mines among `cells`, and returns their end.
  Row* add_choices(const Row row, uint64_t cells, int count, Row* next) const {
    if (count == 0)
      *next++ = row;
    else if (count == 1)
      for (; cells != 0; cells &= cells - 1) *next++ = with_first(row, cells);
    else
      for (; std::popcount(cells) >= count; cells &= cells - 1)
        next = add_choices(with_first(row, cells), cells & (cells - 1), count - 1, next);
    return next;
  }

  // No filling leaves more than one mine. Layouts that safe digs cannot tell apart have it in the
  // same cell if it is found, so the cells where it would be are safe in all the other rows.
  std::optional<std::span<Row>> write_flooded(const Frontier<1>& frontier) {
    std::array<Row, kMostLoose> room_for_loose;
    size_t count = 0, size = 0;
    for (const Bits<1>& filling : frontier.fillings) {
      const int inside = frontier.mines_inside(filling);
      *(inside ? &room_for_loose[count] : &room_[size]) = row_of(filling.words[0]);
      count += inside;
      size += 1 - inside;
    }
    const std::span loose(room_for_loose.data(), count);
    const Flood flood(onlookers_, loose, room_.first(size));
    const uint64_t undug = (node_.undecided | node_.pending).words[0];
    const uint64_t found = flood.found(interior_, undug & common_.safe);

    if (size + count * std::popcount(interior_ & ~found) > room_.size()) return std::nullopt;
    for (Row& row : room_.first(size)) row.safe |= found;
    for (Row& row : loose) row.safe |= found;
    for (uint64_t cells = interior_ & ~found; cells != 0; cells &= cells - 1)
      for (const Row& row : loose) room_[size++] = with_first(row, cells);
    return add_found(loose, found, flood.mines(), size);
  }

  // Once the mine is found, all is safe but it and the `mines` of the fillings that leave it. It
  // hides only one number, so a filling is won if two numbers tell it from every other.
  std::optional<std::span<Row>> add_found(std::span<Row> loose, uint64_t found, uint64_t mines,
                                          size_t size) {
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
      if (size + std::popcount(hiding[at]) > room_.size()) return std::nullopt;
      for (uint64_t cells = hiding[at]; cells != 0; cells &= cells - 1) {
        loose[at].safe = ~(mines | (cells & -cells));
        room_[size++] = with_first(loose[at], cells);
      }
    }
    return room_.first(size);
  }

  const Node<1>& node_;
  Onlookers onlookers_;
  std::span<Row> room_;
  uint64_t interior_;
  Row common_;
  int most_others_;
};

}  // namespace
}  // namespace demine::search
