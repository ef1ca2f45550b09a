// The verifier against its definition, one layout at a time, on strategies that guess at random.
#include <algorithm>
#include <map>

#include "tests/check.hpp"
#include "verify/games.hpp"

using namespace demine;
using namespace demine::testing;
using verify::Ending;

namespace {

using Layout = std::vector<char>;

struct Player {
  Random& random;
  const std::vector<verify::Sum>& numbers;
  std::vector<uint16_t> guesses = {};

  uint64_t wins(const std::vector<Layout>& layouts, std::vector<char> is_dug) {
    if (layouts.size() == 1) return 1;
    std::vector<size_t> mines(numbers.size());
    for (const Layout& layout : layouts)
      for (size_t cell = 0; cell < mines.size(); ++cell) mines[cell] += layout[cell];
    const auto is_undecided = [&](int cell) { return mines[cell] % layouts.size() != 0; };
    std::vector<int> safe, undecided;
    for (int cell = 0; cell < std::ssize(numbers); ++cell) {
      if (is_undecided(cell)) undecided.push_back(cell);
      if (mines[cell] == 0 && !is_dug[cell] &&
          std::ranges::any_of(numbers[cell].terms, is_undecided, &std::pair<int, int>::first))
        safe.push_back(cell);
    }
    if (safe.empty()) guesses.push_back(static_cast<uint16_t>(random.below(undecided.size())));
    const int cell = safe.empty() ? undecided[guesses.back()] : safe[0];
    is_dug[cell] = true;
    std::map<int, std::vector<Layout>> parts;
    for (const Layout& layout : layouts) {
      int sum = numbers[cell].known;
      for (const auto& [other, weight] : numbers[cell].terms) sum += weight * layout[other];
      if (!layout[cell]) parts[std::abs(sum)].push_back(layout);
    }
    uint64_t total = 0;
    for (const auto& [number, part] : parts) total += wins(part, is_dug);
    return total;
  }
};

void check(Random& random, const Grid& grid, int mines) {
  std::vector<verify::Sum> numbers(grid.size());
  for (Cell cell = 0; cell < grid.size(); ++cell)
    for (const Cell other : grid.neighbours(cell))
      numbers[cell].terms.push_back({other, grid.weight(other)});
  std::vector<Layout> layouts;
  Layout layout(grid.size());
  std::fill_n(layout.begin(), mines, 1);
  do layouts.push_back(layout);
  while (std::ranges::prev_permutation(layout).found);

  Player player{random, numbers};
  const uint64_t wins = player.wins(layouts, Layout(grid.size()));
  const auto play = [&] {
    return verify::Games::all(grid.size(), mines, {}, [] {})->play(numbers, player.guesses);
  };
  CHECK(play() == std::pair(Ending::kPlayed, wins));
  player.guesses.push_back(0);
  CHECK(play().first == Ending::kGuessesLeftOver);
  player.guesses[0] = static_cast<uint16_t>(grid.size());
  CHECK(play().first == Ending::kGuessDoesNotFit);
}

}  // namespace

int main() {
  Random random(0);
  for (int trial = 0; trial < 30; ++trial) {
    const Grid squares = make_grid(2 + random.below(3), 3 + random.below(2));
    check(random, trial % 3 ? squares : shaded(squares, -1, 1), 1 + random.below(4));
  }
  check(random, make_grid(23, 3), 2);
}
