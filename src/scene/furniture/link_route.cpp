#include "scene/furniture/link_route.hpp"

#include <algorithm>
#include <map>
#include <queue>

namespace rephrased {
namespace {

// A cell, and which of the four sides led into it.
using Arrival = std::pair<Cell, std::size_t>;

constexpr int step_cost = 4;

int cost_of_step(const Ground& ground, Cell from, Cell to, const std::set<Cell>& taken) {
  if (ground.is_void(to)) return 6 * step_cost;
  const int climb = ground.is_void(from) ? 0 : std::abs(ground.height(to) - ground.height(from));
  return step_cost * (1 + 2 * climb + (taken.contains(to) ? 2 : 0));
}

}  // namespace

std::vector<Cell> route_of_link(const Ground& ground, Cell from, Cell to, const std::set<Cell>& taken) {
  constexpr int turn_cost = 3;
  // It overrates what is left, so that a long link does not search the whole level.
  const auto left = [to](Cell cell) { return (step_cost + 1) * steps_between(cell, to); };
  const Arrival start{from, four_sides.size()};
  std::map<Arrival, std::pair<int, Arrival>> best{{start, {0, start}}};  // Its cost, and the one before.
  std::priority_queue<std::pair<int, Arrival>> open;
  for (open.emplace(0, start); open.top().second.first != to;) {
    const Arrival here = open.top().second;
    open.pop();
    for (std::size_t side = 0; side < four_sides.size(); ++side) {
      const Arrival next{here.first + four_sides[side], side};
      const int cost = best[here].first + cost_of_step(ground, here.first, next.first, taken) +
                       (side == here.second ? 0 : turn_cost);
      if (best.contains(next) && best[next].first <= cost) continue;
      best[next] = {cost, here};
      open.emplace(-cost - left(next.first), next);
    }
  }
  std::vector<Cell> route{to};
  for (Arrival at = open.top().second; at != start; route.push_back(at.first)) at = best[at].second;
  std::ranges::reverse(route);
  return route;
}

}  // namespace rephrased
