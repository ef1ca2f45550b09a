// Puzzles: a layout with every number shown, from which clues are taken until none is spare.
#pragma once

#include <optional>
#include <vector>

#include "generate/law_dealer.hpp"
#include "puzzle/grader.hpp"

namespace demine::puzzle {

struct Request {
  int mines;
  bool gives_total;
  Rule easiest;  // the grades that will do
  Rule hardest;
};

struct Puzzle {
  std::vector<uint8_t> clues;
  std::vector<uint8_t> layout;
  Rule grade = Rule::kSingle;
};

class Maker {
 public:
  // The mines obey the laws of `dealt`, and the solver knows those of `solved`. They differ only
  // where a law's sums depend on a total that is not given. Throws NoLayout.
  Maker(const Grid& dealt, const Grid& solved, const Request& request);

  // Where enumeration is too slow and need not be used, it goes no further than pairs.
  // It depends on `seeded` alone. None if it gave up. Throws what LawDealer::deal does.
  std::optional<Puzzle> make(Random& seeded, Budget& budget);

 private:
  bool mend(Random& random, uint64_t give_up_at, Budget& budget);
  int show_every_number(Budget& budget);
  void take_spare_clues(Random& random, Budget& budget);
  bool is_spare(Cell clue, Position solved, Budget& budget);
  bool can_be_followed(Budget& budget);

  const Request request_;
  generate::LawDealer dealer_;
  Grader grader_;
  // Laws that depend on the total are far quicker with it, and a clue that it needs is needed.
  std::optional<Grader> told_total_;
  deduce::Solver follower_;
  Rule hardest_ = Rule::kSingle;
  Puzzle puzzle_;
};

}  // namespace demine::puzzle
