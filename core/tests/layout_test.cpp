#include <algorithm>
#include <map>

#include "board/deal.hpp"
#include "board/flood.hpp"
#include "board/three_bv.hpp"
#include "tests/check.hpp"

using namespace demine;
using namespace demine::testing;

void dealt_and_moved_mines_keep_their_numbers_right(Rules rules) {
  const Grid grid = make_grid(7, 5, rules);
  Dealer dealer(grid, 9, 8, FirstClick::kOpening);
  Random random(1);
  std::vector<uint8_t> layout(grid.size());
  for (int deal = 0; deal < 50; ++deal) {
    dealer.deal(random, layout);
    CHECK(first_wrong_sum(grid, layout) == -1);
    const auto mine = static_cast<Cell>(std::ranges::find(layout, kMine) - layout.begin());
    const Cell place = dealer.places()[random.below(dealer.places().size())];
    if (layout[place] != kMine) dealer.move_mine(mine, place, random, layout);
    CHECK(first_wrong_sum(grid, layout) == -1);
    CHECK(layout[8] == 0 && std::ranges::count(layout, kMine) == 9);
  }
}

void every_layout_is_equally_likely() {
  const Grid grid = make_grid(3, 2);
  Dealer dealer(grid, 2, 0, FirstClick::kSafe);
  Random random(2);
  std::vector<uint8_t> layout(grid.size());
  std::map<std::vector<uint8_t>, int> seen;
  for (int deal = 0; deal < 10'000; ++deal) {
    dealer.deal(random, layout);
    ++seen[layout];
  }
  CHECK(seen.size() == 10);
  for (const auto& [_, count] : seen) CHECK(count > 880 && count < 1'120);
}

void a_flood_stops_at_numbers() {
  const Grid grid = make_grid(7, 1);
  const std::vector<uint8_t> layout{0, 0, 1, kMine, 2, kMine, 1};
  auto position = make_position("x!xxxxx");
  std::vector<Cell> opened;
  flood(grid, layout, 3, position, opened);
  CHECK(opened.empty());
  flood(grid, layout, 0, position, opened, kKnownMine);
  CHECK(position == make_position("001xxxx") && opened.size() == 3);
  const ThreeBv found = find_three_bv(grid, layout);
  CHECK(found.zeros == std::vector<Cell>{0} && found.total() == 3 && found.islands == 2);
}

int main() {
  for (int rules = 0; rules < 8; ++rules)
    dealt_and_moved_mines_keep_their_numbers_right(
        {rules % 2 == 1, rules / 2 % 2 == 1, rules >= 4});
  every_layout_is_equally_likely();
  a_flood_stops_at_numbers();
}
