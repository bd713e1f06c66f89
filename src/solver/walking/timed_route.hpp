// Finds a way among things that move, by trying strides and waits on copies of the world.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "solver/budget.hpp"
#include "world/sol/walking.hpp"
#include "world/world.hpp"

namespace rephrased {

struct Footstep {
  std::optional<Stride> stride;  // Or else a short wait.
  std::int64_t ends = 0;         // A tick.
  Footing at;
};

using Footwork = std::vector<Footstep>;
using Destination = std::function<bool(const World&, Footing)>;
inline constexpr int timed_wait_ticks = 10;

// The quickest that is found within a budget, and in which Sol is never carried back.
std::optional<Footwork> find_timed_route(const Rules& rules, const World& world, const Destination& is_end);

struct TimedRouteSearch {
  std::optional<Footwork> route;
  bool is_cut_short = false;
};
// The same, within that much work.
TimedRouteSearch search_timed_route(const Rules& rules, const World& world, const Destination& is_end,
                                    Work most);

}  // namespace rephrased
