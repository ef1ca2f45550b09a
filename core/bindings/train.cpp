#include <nanobind/ndarray.h>

#include "bindings/layouts.hpp"
#include "train/recorder.hpp"

namespace demine::bindings {
namespace {

using namespace train;

// The caller's own array, never a converted copy, since results are written into it.
using Array = nb::ndarray<nb::c_contig, nb::device::cpu>;

template <class Item>
Item* items(nb::handle object, size_t count) {
  const auto array = nb::cast<Array>(object, false);
  if (array.dtype() != nb::dtype<Item>() || array.size() != count)
    throw std::invalid_argument("an array has the wrong type or size");
  return static_cast<Item*>(array.data());
}

// The boards of one environment.
class Boards {
 public:
  Boards(const Grid& grid, int mines, Cell start, FirstClick first_click, bool is_no_guess,
         bot::Level level, size_t count)
      : deck_(grid, mines, start, first_click, is_no_guess),
        bot_(grid, mines, level, memory_),
        seats_(count, Seat{Episode(deck_)}) {}

  // This board then plays the games `game`, `game + stride` and so on.
  void begin(size_t board, uint64_t seed, uint64_t game, uint64_t stride) {
    Seat& seat = seats_.at(board);
    seat.seed = seed;
    seat.stride = stride;
    Budget budget = interruptible_budget();
    deal(seat, game, budget);
  }

  void begin_next(size_t board) {
    Seat& seat = seats_.at(board);
    begin(board, seat.seed, seat.game + seat.stride, seat.stride);
  }

  // The next step deals this board's next game.
  void end(size_t board) { seats_.at(board).has_ended = true; }

  int dig(size_t board, Cell cell) {
    check_cells(deck_.grid, {&cell, 1});
    return static_cast<int>(seats_.at(board).episode.dig(cell));
  }

  // A board whose last step ended its game deals the next one, and ignores its action.
  void step(nb::handle action_array, nb::handle outcome_array) {
    const int64_t* action = items<int64_t>(action_array, seats_.size());
    uint8_t* outcome = items<uint8_t>(outcome_array, seats_.size());
    for (size_t board = 0; board < seats_.size(); ++board)
      if (!seats_[board].has_ended && (action[board] < 0 || action[board] >= deck_.grid.size()))
        throw nb::index_error("no such cell");
    Budget budget = interruptible_budget();
    for (Seat& seat : seats_) {
      const auto cell = static_cast<Cell>(*action++);
      const Outcome result = seat.has_ended ? Outcome::kDealt : seat.episode.dig(cell);
      if (seat.has_ended) deal(seat, seat.game + seat.stride, budget);
      seat.has_ended = result >= Outcome::kWon;
      *outcome++ = static_cast<uint8_t>(result);
    }
  }

  void games(nb::handle array) const {
    int64_t* game = items<int64_t>(array, seats_.size());
    for (const Seat& seat : seats_) *game++ = static_cast<int64_t>(seat.game);
  }

  void observe(nb::handle code_array, nb::handle mask_array) const {
    const size_t size = deck_.grid.size();
    int8_t* codes = items<int8_t>(code_array, seats_.size() * size);
    int8_t* mask = items<int8_t>(mask_array, seats_.size() * size);
    for (const Seat& seat : seats_) {
      write_codes(seat.episode.position(), std::exchange(codes, codes + size));
      write_mask(seat.episode.position(), std::exchange(mask, mask + size));
    }
  }

  // The moves are left out if their array is None.
  void advise(nb::handle chance_array, nb::handle move_array, uint64_t work_limit) {
    double* chances = items<double>(chance_array, seats_.size() * deck_.grid.size());
    int64_t* move = move_array.is_none() ? nullptr : items<int64_t>(move_array, seats_.size());
    Budget budget = interruptible_budget();
    for (Seat& seat : seats_) {
      Adviser& adviser = seat.adviser ? *seat.adviser : seat.adviser.emplace(bot_);
      adviser.observe(seat.episode.position(), seat.episode.opened());
      if (!adviser.weigh(work_limit, budget))
        throw LimitReached("the position is too tangled to count exactly");
      chances = std::ranges::copy(adviser.chances(), chances).out;
      if (move) *move++ = seat.episode.is_decided() ? deck_.start : adviser.move(budget);
    }
  }

  nb::tuple state(size_t board) const {
    const Episode& episode = seats_.at(board).episode;
    return nb::make_tuple(to_bytes(episode.position()), to_bytes(episode.layout()),
                          static_cast<int>(episode.latest()));
  }

 private:
  struct Seat {
    Episode episode;
    std::optional<Adviser> adviser = {};
    uint64_t seed = 0;
    uint64_t game = 0;
    uint64_t stride = 1;
    bool has_ended = false;
  };

  static void deal(Seat& seat, uint64_t game, Budget& budget) {
    seat.game = game;
    seat.episode.begin(seat.seed, game, budget);
    seat.has_ended = false;
    if (seat.adviser) seat.adviser->forget();
  }

  Deck deck_;
  bot::Memory memory_;
  Bot bot_;
  std::vector<Seat> seats_;
};

// A recorder with all that it plays on.
class Recording {
 public:
  Recording(const Grid& grid, int mines, Cell start, FirstClick first_click, bot::Level level,
            bot::Memory& memory, uint64_t seed, uint64_t first, uint64_t end, bool only_guesses)
      : deck_(grid, mines, start, first_click, false),
        bot_(grid, mines, level, memory),
        recorder_(deck_, bot_, seed, first, end, only_guesses) {}

  size_t record(nb::handle positions, nb::handle chances, nb::handle mines, nb::handle moves,
                nb::handle games, nb::handle poll) {
    const size_t rows = nb::len(moves);
    const size_t cells = rows * deck_.grid.size();
    const Examples examples{rows,
                            items<int8_t>(positions, cells),
                            items<float>(chances, cells),
                            items<uint8_t>(mines, cells),
                            items<Cell>(moves, rows),
                            items<int64_t>(games, rows)};
    Budget budget = job_budget(poll);
    const nb::gil_scoped_release released;
    return recorder_.record(examples, budget);
  }

  uint64_t tangled() const { return recorder_.tangled(); }

 private:
  Deck deck_;
  Bot bot_;
  Recorder recorder_;
};

void bind(nb::module_ module) {
  nb::class_<Boards>(module, "Boards")
      .def(nb::init<const Grid&, int, Cell, FirstClick, bool, bot::Level, size_t>(),
           nb::keep_alive<1, 2>())
      .def("begin", &Boards::begin)
      .def("begin_next", &Boards::begin_next)
      .def("end", &Boards::end)
      .def("dig", &Boards::dig)
      .def("step", &Boards::step)
      .def("games", &Boards::games)
      .def("observe", &Boards::observe)
      .def("advise", &Boards::advise, nb::arg(), nb::arg().none(), nb::arg())
      .def("state", &Boards::state);
  nb::class_<Recording>(module, "Recording")
      .def(nb::init<const Grid&, int, Cell, FirstClick, bot::Level, bot::Memory&, uint64_t,
                    uint64_t, uint64_t, bool>(),
           nb::keep_alive<1, 2>(), nb::keep_alive<1, 7>())
      .def("record", &Recording::record)
      .def_prop_ro("tangled", &Recording::tangled);
}

const Submodule submodule("train", bind);

}  // namespace
}  // namespace demine::bindings
