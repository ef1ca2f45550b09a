#include "board/grid.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <stdexcept>
#include <utility>

namespace demine {
namespace {

constexpr int64_t kMaxCells = 1 << 22;

void require(bool holds, const char* otherwise) {
  if (!holds) throw std::invalid_argument(otherwise);
}

int checked_size(int width, int height) {
  require(width > 0 && height > 0 && int64_t{width} * height <= kMaxCells,
          "the grid's size is out of range");
  return width * height;
}

int wrapped(int index, int length) { return (index % length + length) % length; }

}  // namespace

CellLists tile(int width, int height, const Steps& steps, bool wrap) {
  CellLists neighbours;
  auto& cells = neighbours.cells;
  for (Cell cell = 0, size = checked_size(width, height); cell < size; ++cell) {
    for (const Offset step : steps[cell / width % 2 * 2 + cell % width % 2]) {
      int row = cell / width + step.rows;
      int column = cell % width + step.columns;
      if (wrap) {
        row = wrapped(row, height);
        column = wrapped(column, width);
      }
      const bool is_inside = row >= 0 && row < height && column >= 0 && column < width;
      if (is_inside && row * width + column != cell) cells.push_back(row * width + column);
    }
    const auto own = cells.begin() + neighbours.first.back();
    std::sort(own, cells.end());
    cells.erase(std::unique(own, cells.end()), cells.end());
    neighbours.end_list();
  }
  return neighbours;
}

Grid::Grid(int width, int height, CellLists neighbours, const Meanings& meanings,
           std::vector<int8_t> weights, std::span<const Law> laws)
    : width_(width),
      height_(height),
      size_(checked_size(width, height)),
      terms_(std::move(neighbours)),
      weights_(std::move(weights)) {
  if (weights_.empty()) weights_.assign(size_, 1);
  require(std::ssize(terms_.first) == size_ + 1 && std::ssize(weights_) == size_,
          "the tables do not fit the grid");
  for (int shown = 0; shown <= kMaxShown; ++shown) {
    is_truthful_ &= (meanings[shown] & ~(CountSet{1} << shown)) == 0;
    for (int sum = -kMaxShown; sum <= kMaxShown; ++sum)
      signed_meanings_[shown] |= (meanings[shown] >> std::abs(sum) & 1) << (kMaxShown + sum);
  }
  if (meanings[0] != 1 || std::ranges::min(weights_) < 0) opening_code_ = 0xff;

  add_numbers();
  for (const Law& law : laws) add_law(law);
  is_weighted_ = std::ranges::any_of(term_weights_, [](int weight) { return weight != 1; });
  list_sums_over_cells();
}

void Grid::add_numbers() {
  CountSet showable = 0;
  for (uint8_t shown = 0; shown <= kMaxShown; ++shown) showable |= meaning(shown);
  term_weights_.reserve(term_count());
  for (Cell cell = 0; cell < size_; ++cell) {
    int lowest = 0;
    int highest = 0;
    for (const Cell other : neighbours(cell)) {
      require(other >= 0 && other < size_ && other != cell && weight(other) != 0,
              "a neighbour is not another cell");
      term_weights_.push_back(weights_[other]);
      (weight(other) < 0 ? lowest : highest) += weight(other);
    }
    most_neighbours_ = std::max<int>(most_neighbours_, std::ssize(neighbours(cell)));
    const int largest = std::max(-lowest, highest);
    require(most_neighbours_ <= kMaxNeighbours && largest <= kMaxShown &&
                (up_to(largest) & ~showable) == 0,
            "a sum has no number to show");
    lowest_.push_back(static_cast<int8_t>(lowest));
  }
}

void Grid::add_law(const Law& law) {
  require(law.cells.size() == law.weights.size() && law.cells.size() <= kMaxTally,
          "a law has too many cells");
  for (size_t at = 0; at < law.cells.size(); ++at) {
    const Cell cell = law.cells[at];
    require(cell >= 0 && cell < size_ && std::ranges::count(law.cells, cell) == 1 &&
                std::abs(law.weights[at]) == 1,
            "a law is not a sum of cells");
    terms_.cells.push_back(cell);
    term_weights_.push_back(law.weights[at]);
  }
  terms_.end_list();
  allowed_by_law_.push_back(law.allowed);
}

void Grid::list_sums_over_cells() {
  over_.first.assign(size_ + 1, 0);
  for (const Cell cell : terms_.cells) ++over_.first[cell + 1];
  std::partial_sum(over_.first.begin(), over_.first.end(), over_.first.begin());
  over_.cells.resize(term_count());
  over_weights_.resize(term_count());
  std::vector<int32_t> next = over_.first;
  for (Sum sum = 0; sum < sum_count(); ++sum) {
    for (int32_t term = terms_.first[sum]; term < terms_.first[sum + 1]; ++term) {
      const int32_t place = next[terms_.cells[term]]++;
      over_.cells[place] = sum;
      over_weights_[place] = term_weights_[term];
    }
  }
  for (Cell cell = 0; cell < size_; ++cell) {
    const auto sums = sums_over(cell);
    const std::span numbers(sums.begin(), std::ranges::lower_bound(sums, size_));
    require(std::ranges::equal(numbers, neighbours(cell)) &&
                std::ranges::adjacent_find(numbers) == numbers.end(),
            "the neighbours are not mutual, ascending and distinct");
  }
}

bool Grid::is_symmetry(std::span<const Cell> images) const {
  require(std::ssize(images) == size_, "the images do not fit the grid");
  std::vector<bool> is_image(size_);
  for (const Cell image : images) {
    require(image >= 0 && image < size_ && !is_image[image], "the images are not the cells");
    is_image[image] = true;
  }
  std::vector<Cell> moved;
  for (Cell cell = 0; cell < size_; ++cell) {
    moved.clear();
    for (const Cell other : neighbours(cell)) moved.push_back(images[other]);
    std::ranges::sort(moved);
    if (weight(cell) != weight(images[cell])) return false;
    if (!std::ranges::equal(moved, neighbours(images[cell]))) return false;
  }
  const auto laws_after = [&](const auto& move) {
    std::set<std::pair<CountSet, std::set<std::pair<Cell, int>>>> laws;
    for (Sum law = size_; law < sum_count(); ++law) {
      std::set<std::pair<Cell, int>> terms;
      for (size_t at = 0; at < cells_of(law).size(); ++at)
        terms.emplace(move(cells_of(law)[at]), weights_of(law)[at]);
      laws.emplace(allowed(law, {}), std::move(terms));
    }
    return laws;
  };
  return laws_after([&](Cell cell) { return images[cell]; }) ==
         laws_after([](Cell cell) { return cell; });
}

void Grid::check(Position position) const {
  require(std::ssize(position) == size_, "the position does not fit the grid");
  uint8_t largest = 0;
  for (const uint8_t code : position) largest = std::max(largest, code);
  require(largest <= kUnknown, "the position holds an unknown code");
}

}  // namespace demine
