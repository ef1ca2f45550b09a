#include "clicks/zini.hpp"

#include <set>
#include <utility>

namespace demine::clicks {
namespace {

class Greedy {
 public:
  Greedy(const Grid& grid, const Survey& survey)
      : survey_(survey),
        graph_(survey.graph),
        by_mine_(graph_.mines),
        by_unit_(graph_.units),
        by_hub_(graph_.hubs),
        is_open_(graph_.size()),
        gains_(graph_.size()),
        number_at_(grid.size()),
        result_{0, Choice(graph_.size())} {
    for (int at = 0; at < graph_.size(); ++at) {
      const Number& number = graph_.numbers[at];
      number_at_[number.cell] = at;
      for (const int mine : number.mines) by_mine_[mine].push_back(at);
      for (const int unit : number.units) by_unit_[unit].push_back(at);
      for (const int hub : number.hubs) by_hub_[hub].push_back(at);
      const auto gain = std::ssize(number.units) + std::ssize(number.hubs);
      change_gain(at, static_cast<int>(gain - std::ssize(number.mines)) - 2);  // a dig and a chord
    }
  }

  void chord_while_it_pays() {
    while (!paying_.empty()) {
      const int at = paying_.begin()->second;
      const Number& number = graph_.numbers[at];
      result_.chords[at] = true;
      result_.clicks += 1 + !is_open_[at];
      open_number(at);
      for (const int mine : number.mines) {
        result_.clicks += !by_mine_[mine].empty();
        for (const int beside : std::exchange(by_mine_[mine], {})) change_gain(beside, 1);
      }
      for (const int link : number.links) open_number(link);
      for (const int hub : number.hubs) open_hub(hub);
    }
  }

  void dig_if_3bv(Cell cell) {
    if (const int hub = survey_.three_bv.opening_of(cell); hub >= 0 && is_closed_hub_[hub]) {
      ++result_.clicks;
      open_hub(hub);
    } else if (survey_.unit_of[cell] >= 0 && !is_open_[number_at_[cell]]) {
      ++result_.clicks;
      open_number(number_at_[cell]);
    }
  }

  const Zini& result() const { return result_; }

 private:
  void change_gain(int at, int change) {
    if (gains_[at] >= 0) paying_.erase({-gains_[at], at});
    gains_[at] += change;
    if (gains_[at] >= 0) paying_.emplace(-gains_[at], at);
  }

  void open_number(int at) {
    if (std::exchange(is_open_[at], 1)) return;
    change_gain(at, 1);
    if (const int unit = survey_.unit_of[graph_.numbers[at].cell]; unit >= 0)
      for (const int beside : by_unit_[unit]) change_gain(beside, -1);
  }

  void open_hub(int hub) {
    if (!std::exchange(is_closed_hub_[hub], 0)) return;
    for (const int at : by_hub_[hub]) {
      open_number(at);
      change_gain(at, -1);
    }
  }

  const Survey& survey_;
  const Graph& graph_;
  std::vector<std::vector<int>> by_mine_, by_unit_, by_hub_;  // a flagged mine's list is empty
  std::vector<uint8_t> is_open_;
  std::vector<uint8_t> is_closed_hub_ = std::vector<uint8_t>(graph_.hubs, 1);
  std::vector<int> gains_;  // the 3BV that chording there would open, less the clicks it takes
  std::vector<int> number_at_;
  std::set<std::pair<int, int>> paying_;  // minus the gain, and the number
  Zini result_;
};

}  // namespace

Zini zini(const Grid& grid, const Survey& survey) {
  Greedy greedy(grid, survey);
  for (int column = 0; column < grid.width(); ++column) {
    for (Cell cell = column; cell < grid.size(); cell += grid.width()) {
      greedy.chord_while_it_pays();
      greedy.dig_if_3bv(cell);
    }
  }
  return greedy.result();
}

}  // namespace demine::clicks
