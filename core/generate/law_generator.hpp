// Boards under laws. Where a first dig cannot open, or is not enough, more clues are given.
#pragma once

#include <optional>
#include <vector>

#include "generate/generator.hpp"
#include "generate/law_dealer.hpp"

namespace demine::generate {

struct StartedBoard {
  std::vector<uint8_t> layout;
  std::vector<uint8_t> seen;  // the position in which play begins
  bool is_one_dig = false;    // whether the first dig alone leads there
  Rule grade = Rule::kSingle;
};

class LawGenerator {
 public:
  // Throws NoLayout.
  LawGenerator(const Grid& grid, const Request& request, FirstClick first_click);

  // These depend on `random` alone, and throw what LawDealer::deal does.
  // An ordinary random board,
  StartedBoard deal(Random& random, Budget& budget);
  // and one that needs no guess, unless it gave up.
  std::optional<StartedBoard> generate(Random& random, Budget& budget);

 private:
  void lay_mines(Random& random, Budget& budget);
  std::vector<Cell> first_dig() const;
  Cell any_safe_cell(Position among, Random& random) const;
  std::vector<Cell> enough_clues(Random& random, Budget& budget);
  bool clears(std::vector<Cell> given, Budget& budget);
  bool qualifies(const std::vector<Cell>& given, Budget& budget);
  StartedBoard started(const std::vector<Cell>& given) const;

  const Grid& grid_;
  const Request request_;
  const FirstClick first_click_;
  const Rule hardest_;
  LawDealer anywhere_;
  std::optional<LawDealer> sparing_;  // none if the laws allow no such first dig
  bool is_spared_ = false;            // by the layout
  Playthrough playthrough_;
  std::vector<uint8_t> layout_;
};

}  // namespace demine::generate
