#include "solver/walking/route.hpp"

#include <algorithm>
#include <map>
#include <queue>

namespace rephrased {
namespace {

int cost_of(const Rules& rules, const Stride& stride) {
  constexpr std::array<int, 3> gait_costs{2, 3, 7};
  constexpr int last_resort = 1000;
  const bool one_way = stride.from.height - stride.to.height > 1;
  return gait_costs[index_of(stride.gait)] +
         (one_way || stride.to.cell == rules.level.goal ? last_resort : 0);
}

}  // namespace

std::optional<Route> find_route(const Rules& rules, const World& world,
                                const std::function<bool(Footing)>& is_end) {
  struct Arrival {
    int cost = 0;
    Stride stride;
  };
  using Entry = std::pair<int, Footing>;

  const Footing start = world.sol.at.footing();
  std::map<Footing, Arrival> arrivals{{start, {}}};
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
  frontier.emplace(0, start);

  while (!frontier.empty()) {
    const auto [cost, here] = frontier.top();
    frontier.pop();
    if (cost > arrivals[here].cost) continue;
    if (is_end(here)) {
      Route route;
      for (Footing at = here; at != start; at = route.back().from) route.push_back(arrivals[at].stride);
      std::ranges::reverse(route);
      return route;
    }
    for (const Cell side : four_sides) {
      for (const auto& stride :
           {step_toward(rules, world, here, side), leap_toward(rules, world, here, side)}) {
        if (!stride) continue;
        const Arrival arrival{cost + cost_of(rules, *stride), *stride};
        const auto [known, is_new] = arrivals.try_emplace(stride->to, arrival);
        if (!is_new && known->second.cost <= arrival.cost) continue;
        known->second = arrival;
        frontier.emplace(arrival.cost, stride->to);
      }
    }
  }
  return std::nullopt;
}

}  // namespace rephrased
