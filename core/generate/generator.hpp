// Boards that never need a guess.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "board/deal.hpp"
#include "generate/playthrough.hpp"
#include "generate/rivals.hpp"
#include "generate/sieve.hpp"

namespace demine::generate {

struct Request {
  int mines;
  Cell start;
  std::optional<Rule> grade;
  int hard_moments = 0;  // at least
};

enum class Outcome {
  kDrawn,     // every board that qualifies was equally likely
  kRepaired,  // not so
  kNoneExists,
  kNoneFound,
};

struct Result {
  Outcome outcome;
  Rule grade = Rule::kSingle;

  bool found() const { return outcome == Outcome::kDrawn || outcome == Outcome::kRepaired; }
};

class Generator {
 public:
  // Throws std::invalid_argument if the mines do not fit beside the first dig.
  Generator(const Grid& grid, const Request& request);

  // The board depends on `random` alone, and is in layout() until the next call.
  Result generate(Random& random, Budget& budget);

  std::span<const uint8_t> layout() const { return layout_; }

 private:
  enum class Trial { kStuck, kTooEasy, kWonByFirstDig, kQualifies };

  Result generate_any(Random& random, Budget& budget);
  bool harden(Random& random, uint64_t stop_at, Budget& budget);
  int hard_moments(Budget& budget);
  Trial try_layout(Rule hardest, Budget& budget);
  bool draw(Random& random, Budget& budget);
  bool can_list() const;
  bool choose_from_list(Random& random, Budget& budget);
  bool repair(Random& random, Budget& budget);

  const Grid& grid_;
  const Request request_;
  const Rule hardest_;
  Dealer dealer_;
  Playthrough playthrough_;
  // These only save time: what they reject, the playthrough would reject too.
  std::optional<Sieve> sieve_;
  std::optional<RivalFinder> rivals_;
  std::vector<uint8_t> layout_;
  std::vector<uint8_t> last_resort_;  // a layout that the first dig wins, if one was seen
};

}  // namespace demine::generate
