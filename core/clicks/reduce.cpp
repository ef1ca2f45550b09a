#include "clicks/reduce.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace demine::clicks {
namespace {

// For each link and hub of a number, those that it is chained to. Each takes up a neighbour.
using Joined = std::array<unsigned, kMaxNeighbours>;

bool has(const std::vector<int>& items, int item) {
  return std::ranges::find(items, item) != items.end();
}

class Reducer {
 public:
  explicit Reducer(const Graph& graph)
      : graph_(graph), is_live_(graph.size(), 1), by_mine_(graph.mines) {
    for (int at = 0; at < graph.size(); ++at)
      for (const int mine : graph.numbers[at].mines) by_mine_[mine].push_back(at);
  }

  std::vector<int> run(Budget& budget) {
    for (bool has_dropped = true; std::exchange(has_dropped, false);) {
      for (int at = 0; at < graph_.size(); ++at) {
        if (!is_live_[at]) continue;
        budget.spend(50);
        links_ = graph_.numbers[at].links;
        std::erase_if(links_, [&](int link) { return !is_live_[link]; });
        if (!is_replaceable(at) && !never_pays(at)) continue;
        is_live_[at] = false;
        has_dropped = true;
        for (const int mine : graph_.numbers[at].mines) std::erase(by_mine_[mine], at);
      }
    }
    std::vector<int> live;
    for (int at = 0; at < graph_.size(); ++at)
      if (is_live_[at]) live.push_back(at);
    return live;
  }

 private:
  bool are_chained(int one, int other) const {
    const Number& number = graph_.numbers[one];
    return one == other || has(number.links, other) || shares_hub(number, graph_.numbers[other]);
  }

  // Whether another number needs no more flags, covers as much, and joins all that this one joins.
  bool is_replaceable(int at) const {
    const Number& number = graph_.numbers[at];
    const auto replaces = [&](int by) {
      const Number& other = graph_.numbers[by];
      return by != at && std::ranges::includes(number.mines, other.mines) &&
             std::ranges::includes(other.units, number.units) &&
             std::ranges::includes(other.hubs, number.hubs) &&
             std::ranges::all_of(links_, [&](int link) { return are_chained(by, link); });
    };
    return std::ranges::any_of(
        number.mines, [&](int mine) { return std::ranges::any_of(by_mine_[mine], replaces); });
  }

  // Whether leaving it out costs nothing, whichever of the numbers beside it are chosen.
  bool never_pays(int at) const {
    const Number& number = graph_.numbers[at];
    // Bit i is link i, and the hubs come after the links.
    const int links = static_cast<int>(links_.size());
    const int hubs = static_cast<int>(number.hubs.size());
    const auto links_where = [&](auto test) {
      unsigned bits = 0;
      for (int i = 0; i < links; ++i) bits |= unsigned{test(links_[i])} << i;
      return bits;
    };
    Joined joined{};
    for (int i = 0; i < links; ++i)
      joined[i] = links_where([&](int link) { return are_chained(links_[i], link); });
    for (int h = 0; h < hubs; ++h) {
      joined[links + h] =
          links_where([&](int link) { return has(graph_.numbers[link].hubs, number.hubs[h]); });
      for (int i = 0; i < links; ++i) joined[i] |= (joined[links + h] >> i & 1) << (links + h);
    }
    std::vector<unsigned> coverers, flaggers;
    for (const int unit : number.units)
      coverers.push_back(
          links_where([&](int link) { return has(graph_.numbers[link].units, unit); }));
    for (const int mine : number.mines) {
      const unsigned bits = links_where([&](int link) { return has(by_mine_[mine], link); });
      // A flag is saved for certain only if no number further off can need it.
      if (std::popcount(bits) + 1 == std::ssize(by_mine_[mine])) flaggers.push_back(bits);
    }

    for (unsigned chosen = 0; chosen < 1u << links; ++chosen) {
      const auto is_absent = [&](unsigned bits) { return (bits & chosen) == 0; };
      const auto saved = 2 + std::ranges::count_if(flaggers, is_absent);  // a chord and a dig
      const auto lost = std::ranges::count_if(coverers, is_absent) +
                        count_parts(joined, chosen | ((1u << hubs) - 1) << links);
      if (lost > saved) return false;
    }
    return true;
  }

  static int count_parts(const Joined& joined, unsigned rest) {
    int parts = 0;
    for (; rest != 0; ++parts) {
      for (unsigned edge = rest & (0 - rest); edge != 0;) {
        const int next = std::countr_zero(edge);
        rest &= ~(1u << next);
        edge = (edge | joined[next]) & rest;
      }
    }
    return parts;
  }

  const Graph& graph_;
  std::vector<uint8_t> is_live_;
  std::vector<std::vector<int>> by_mine_;  // live numbers only
  std::vector<int> links_;                 // the live links of the number in hand
};

}  // namespace

std::vector<int> useful_numbers(const Graph& graph, Budget& budget) {
  return Reducer(graph).run(budget);
}

}  // namespace demine::clicks
