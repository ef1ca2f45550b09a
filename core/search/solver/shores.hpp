// Which islands are remote, so that a small state can leave them out.
//
// Let safe digs be sure to tell an island's choices apart, and let it touch no cell that may stay
// undecided. Then a state that must guess has one of its choices, and the island's cells show
// nothing new there, be they mines or safe. So the layouts lose as many for each choice as with no
// island.
#pragma once

#include "search/solver/islands.hpp"
#include "search/solver/row.hpp"

namespace demine::search {
namespace {

// An island's shore is the other cells that see it.
class Shores {
 public:
  using Island = Islands<1>::Island;

  Shores(Onlookers onlookers, const Islands<1>& islands) : onlookers_(onlookers) {
    islands.for_each([&](const Island& island) {
      const uint64_t shore = shore_of(island);
      shared_ |= all_ & shore;
      all_ |= shore;
    });
  }

  uint64_t all() const { return all_; }

  // The `busy` cells see others that may stay undecided. `hidden` is 1 if a `safe` cell may turn
  // out to be the mine that a flood finds.
  bool is_remote(const Island& island, uint64_t busy, uint64_t safe, int hidden) const {
    const uint64_t cells = island.cells.words[0];
    if ((cells & (busy | all_)) != 0 || island.ways() > kMostChoices) return false;
    const uint64_t telling = safe & ~busy & ~shared_;
    std::array<Row, kMostChoices> choices;
    const Row* const end = onlookers_.add_choices({}, cells, island.mines, choices.data());
    bool are_apart = true;
    for (const Row* one = choices.data() + 1; one != end; ++one)
      for (const Row* other = choices.data(); other != one; ++other)
        are_apart &= std::popcount(one->differences(*other) & telling) > hidden;
    return are_apart;
  }

 private:
  static constexpr size_t kMostChoices = 32;

  uint64_t shore_of(const Island& island) const {
    return onlookers_.of_all(island.cells.words[0]) & ~island.cells.words[0];
  }

  Onlookers onlookers_;
  uint64_t all_ = 0, shared_ = 0;
};

}  // namespace
}  // namespace demine::search
