#include "clicks/plan.hpp"

#include <algorithm>
#include <bit>

#include "board/budget.hpp"

namespace demine::clicks {

Planner::Planner(const Graph& graph)
    : graph_(graph), items_(graph.mines + graph.units), ports_(graph.size() + graph.hubs) {
  for (int at = 0; at < graph.size(); ++at) {
    const Number& number = graph.numbers[at];
    for (const int mine : number.mines) items_.last_use[mine] = at;
    for (const int unit : number.units) items_.last_use[graph.mines + unit] = at;
    for (const int hub : number.hubs) ports_.last_use[graph.size() + hub] = at;
  }
}

int Planner::fixed_cost() const {
  const auto& uses = items_.last_use;
  return graph_.hubs + static_cast<int>(std::count(uses.begin() + graph_.mines, uses.end(), -1));
}

Bits Planner::Slots::of(int thing) {
  if (bit_of[thing] == 0) {
    const int free = std::countr_one(used);
    if (free == kBits) throw LimitReached("the board is too wide");
    owner[free] = thing;
    used |= bit_of[thing] = Bits{1} << free;
  }
  return bit_of[thing];
}

bool Planner::are_chained(int port, int other) const {
  if (port > other) std::swap(port, other);
  if (port >= graph_.size()) return false;
  const Number& number = graph_.numbers[port];
  if (other >= graph_.size()) return std::ranges::binary_search(number.hubs, other - graph_.size());
  return std::ranges::binary_search(number.links, other) ||
         shares_hub(number, graph_.numbers[other]);
}

Turn Planner::next() {
  const int at = turn_++;
  const Number& number = graph_.numbers[at];
  Turn turn;
  const auto item = [&](int thing) {
    if (items_.last_use[thing] == at) turn.last_items |= items_.of(thing);
    return items_.of(thing);
  };
  for (const int mine : number.mines) turn.mines |= item(mine);
  for (const int unit : number.units) turn.units |= item(graph_.mines + unit);
  turn.last_units = turn.last_items & turn.units;
  items_.used &= ~turn.last_items;

  const Bits old_ports = ports_.used;
  turn.entries = turn.last_ports = ports_.bit_of[at];
  for (const int hub : number.hubs) {
    const Bits port = ports_.of(graph_.size() + hub);
    turn.entries |= port;
    turn.new_hubs |= port & ~old_ports;
    if (ports_.last_use[graph_.size() + hub] == at) turn.last_ports |= port;
  }
  for (const int link : number.links)
    if (link > at && !shares_hub(number, graph_.numbers[link])) turn.exits |= ports_.of(link);
  ports_.used &= ~turn.last_ports;
  turn.hubs = hubs_ = (hubs_ | turn.new_hubs) & ports_.used;

  for (Bits& ports : chained_) ports &= old_ports & ports_.used;
  for (Bits fresh = ports_.used & ~old_ports; fresh != 0; fresh &= fresh - 1) {
    const int one = std::countr_zero(fresh);
    chained_[one] = 0;
    for (Bits rest = ports_.used; rest != 0; rest &= rest - 1) {
      const int other = std::countr_zero(rest);
      if (other == one || !are_chained(ports_.owner[one], ports_.owner[other])) continue;
      chained_[one] |= Bits{1} << other;
      chained_[other] |= Bits{1} << one;
    }
  }
  turn.chained = chained_;
  return turn;
}

}  // namespace demine::clicks
