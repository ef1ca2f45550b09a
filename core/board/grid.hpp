// A board's rules as tables. No kernel assumes a 3x3 square or a truthful number: it asks a Grid.
//
// Every rule says that a weighted sum of cells lies in a set. Each cell has the sum that its number
// shows, and each law has one more, so sums are numbered as the cells are, and then the laws.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace demine {

// row * width + column
using Cell = int32_t;

// A cell, for its number; or past the last cell, a law.
using Sum = int32_t;

inline constexpr int kMaxNeighbours = 12;

// A position is one byte per cell: the number shown, or one of the codes after the numbers.
using Position = std::span<const uint8_t>;
inline constexpr uint8_t kMaxShown = 13;
inline constexpr uint8_t kHidden = 14;
inline constexpr uint8_t kKnownMine = 15;  // given or proved
inline constexpr uint8_t kUnknown = 16;    // open, but its number is not given
inline constexpr uint8_t kMine = 17;       // only in layouts

// Bit n is set if a tally of n is possible. A tally is a sum less the lowest that it could be, so
// each weight adds its size to it: a positive one for a mine, and a negative one for a safe cell.
// Where all weights are 1, it is the count of mines.
using CountSet = uint32_t;
inline constexpr int kMaxTally = 31;

// The tallies from 0 to `most`.
constexpr CountSet up_to(int most) { return (CountSet{2} << most) - 1; }

// A sum that holds in every layout. Its cells are distinct, and its weights are 1 or -1.
struct Law {
  std::vector<Cell> cells;
  std::vector<int8_t> weights;
  CountSet allowed;
};

struct Offset {
  int rows;
  int columns;
};

// Lists of cells, end to end.
struct CellLists {
  std::vector<int32_t> first{0};
  std::vector<Cell> cells;

  void end_list() { first.push_back(static_cast<int32_t>(cells.size())); }
  std::span<const Cell> operator[](int32_t list) const { return part(cells, list); }

  // Of one item for each entry of `cells`, those of one list.
  template <class Item>
  std::span<const Item> part(const std::vector<Item>& items, int32_t list) const {
    return {items.data() + first[list], items.data() + first[list + 1]};
  }
};

// The steps to a cell's neighbours, by 2 * (row % 2) + column % 2.
using Steps = std::array<std::vector<Offset>, 4>;

// Each cell's neighbours in a tiling. A cell that wrapping reaches twice is listed once.
CellLists tile(int width, int height, const Steps& steps, bool wrap);

class Grid {
 public:
  // For each shown number, the sizes of the sums that it can stand for. It never shows their sign.
  using Meanings = std::array<CountSet, kMaxShown + 1>;

  // `weights` has what a mine in each cell adds to the numbers, or is empty if each adds 1.
  // Throws std::invalid_argument unless all is as the methods below promise.
  Grid(int width, int height, CellLists neighbours, const Meanings& meanings,
       std::vector<int8_t> weights = {}, std::span<const Law> laws = {});

  int width() const { return width_; }
  int height() const { return height_; }
  int size() const { return size_; }

  // Ascending and distinct. Being neighbours is mutual, and no cell is its own neighbour.
  std::span<const Cell> neighbours(Cell cell) const { return terms_[cell]; }
  int most_neighbours() const { return most_neighbours_; }

  // What a mine here adds to the numbers around it. Never 0, and no number's sum passes kMaxShown.
  int weight(Cell cell) const { return weights_[cell]; }

  int sum_count() const { return size_ + static_cast<int>(allowed_by_law_.size()); }
  bool is_law(Sum sum) const { return sum >= size_; }
  bool has_laws() const { return !allowed_by_law_.empty(); }
  std::span<const Cell> cells_of(Sum sum) const { return terms_[sum]; }
  std::span<const int8_t> weights_of(Sum sum) const { return terms_.part(term_weights_, sum); }

  // The sums that hold a cell, ascending, so its neighbours come first; and its weight in each.
  std::span<const Sum> sums_over(Cell cell) const { return over_[cell]; }
  std::span<const int8_t> weights_over(Cell cell) const { return over_.part(over_weights_, cell); }
  size_t term_count() const { return terms_.cells.size(); }

  // The tallies that a law allows, or a cell's number in this position.
  CountSet allowed(Sum sum, Position position) const {
    return is_law(sum) ? allowed_by_law_[sum - size_] : allowed_by_number(sum, position[sum]);
  }
  CountSet allowed_by_number(Cell cell, uint8_t shown) const {
    return signed_meanings_[shown] >> (kMaxShown + lowest_[cell]);
  }

  CountSet meaning(uint8_t shown) const { return signed_meanings_[shown] >> kMaxShown; }

  // Whether a cell that shows this opens its neighbours, as a 0 does if it proves them all safe.
  bool opens(uint8_t code) const { return code == opening_code_; }

  // Whether each number is the size of its sum, so that the mines alone make a layout.
  bool is_truthful() const { return is_truthful_; }

  // Whether any weight, of a cell or in a law, is not 1.
  bool is_weighted() const { return is_weighted_; }

  // Whether each number is the count of the mines around it, and there is no law.
  bool is_plain() const { return is_truthful_ && !is_weighted_ && !has_laws(); }

  // Whether moving each cell to its image keeps all neighbours, weights and laws.
  bool is_symmetry(std::span<const Cell> images) const;

  // Throws std::invalid_argument unless there is one valid code for each cell.
  void check(Position position) const;

 private:
  void add_numbers();
  void add_law(const Law& law);
  void list_sums_over_cells();

  int width_;
  int height_;
  int size_;
  int most_neighbours_ = 0;
  uint8_t opening_code_ = 0;
  bool is_truthful_ = true;
  bool is_weighted_ = false;
  Meanings signed_meanings_{};  // bit kMaxShown + n for a sum of n
  CellLists terms_;
  CellLists over_;
  std::vector<int8_t> term_weights_;
  std::vector<int8_t> over_weights_;
  std::vector<int8_t> weights_;
  std::vector<int8_t> lowest_;  // of each number's sum
  std::vector<CountSet> allowed_by_law_;
};

}  // namespace demine
