#include "generate/gentle_moves.hpp"

#include <algorithm>
#include <array>
#include <iterator>

namespace demine::generate {
namespace {

// These counts decide which board a seed gives, so changing one changes users' boards.
constexpr int kCluesTried = 3;
constexpr int kCluesCompared = 12;
constexpr int kPartnerSteps = 32;
// A spot's points: for being of the wanted kind, for being the odd one out, and at most by chance.
constexpr int kWantedKind = 8, kOddOneOut = 6, kChance = 16;

}  // namespace

GentleMoves::GentleMoves(const Dealer& dealer, Playthrough& playthrough,
                         std::span<const uint8_t> layout, Random& random)
    : dealer_(dealer),
      playthrough_(playthrough),
      known_(playthrough.solver().known()),
      grid_(known_.grid()),
      layout_(layout),
      random_(random) {
  playthrough.note_citations();
}

std::optional<Cell> GentleMoves::choose_spot(bool wants_mine) {
  const auto frontier = playthrough_.solver().frontier();
  std::optional<Cell> spot;
  int best = -1;
  for (int tries = 0; tries < kCluesTried && !frontier.empty(); ++tries) {
    const Sum clue = any_of(frontier);
    const auto cells = grid_.cells_of(clue);
    std::array<int, 2> alike{};
    for (const Cell cell : cells) alike[raises(cell)] += known_.is_undecided(cell);
    for (const Cell cell : cells) {
      if (!known_.is_undecided(cell)) continue;
      // Changing the odd one out takes the sum to an extreme, where it tells most.
      const int score = kWantedKind * (is_mine(cell) == wants_mine) +
                        kOddOneOut * (alike[raises(cell)] == 1) +
                        static_cast<int>(random_.below(kChance));
      if (score <= best || !is_free(cell)) continue;
      best = score;
      spot = cell;
    }
  }
  return spot;
}

std::optional<Cell> GentleMoves::spot_to_fill() {
  // A sum is at its largest with mines on just the cells of the sign that weighs more.
  const auto wrong_cells = [&](Sum clue) -> const std::vector<Cell>& {
    int lean = 0;
    for (const Cell cell : grid_.cells_of(clue))
      lean += known_.is_undecided(cell) * grid_.weight(cell);
    choices_.clear();
    for (const Cell cell : grid_.cells_of(clue))
      if (known_.is_undecided(cell) && raises(cell) == (lean < 0)) choices_.push_back(cell);
    return choices_;
  };
  const auto frontier = playthrough_.solver().frontier();
  if (frontier.empty()) return std::nullopt;
  Sum fullest = any_of(frontier);
  for (int tries = 0; tries < kCluesCompared; ++tries) {
    const Sum clue = any_of(frontier);
    const size_t fewest = wrong_cells(fullest).size();
    if (wrong_cells(clue).size() < fewest) fullest = clue;
  }
  if (wrong_cells(fullest).empty())
    std::ranges::copy(grid_.cells_of(fullest), std::back_inserter(choices_));
  std::erase_if(choices_, [&](Cell cell) { return !known_.is_undecided(cell) || !is_free(cell); });
  return choices_.empty() ? std::nullopt : std::optional(any_of(choices_));
}

std::optional<Cell> GentleMoves::choose_partner(Cell spot, bool is_near) {
  const auto suits = [&](Cell cell) {
    return known_.is_undecided(cell) && is_mine(cell) != is_mine(spot) && is_free(cell);
  };
  Cell at = spot;
  for (int tries = 0; tries < kPartnerSteps; ++tries) {
    const Cell next = any_of(is_near ? grid_.neighbours(at) : dealer_.places());
    if (suits(next)) return next;
    if (known_.is_undecided(next)) at = next;
  }
  choices_.clear();
  std::ranges::copy_if(dealer_.places(), std::back_inserter(choices_), suits);
  return choices_.empty() ? std::nullopt : std::optional(any_of(choices_));
}

Cell GentleMoves::any_of(std::span<const Cell> cells) {
  return cells[random_.below(static_cast<uint32_t>(cells.size()))];
}

bool GentleMoves::is_free(Cell cell) const {
  return std::ranges::none_of(grid_.neighbours(cell),
                              [&](Cell number) { return playthrough_.has_cited(number); });
}

}  // namespace demine::generate
