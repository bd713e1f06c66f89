#include "game/walking/journey.hpp"

#include "base/ticks.hpp"
#include "solver/graph/settle.hpp"
#include "world/sol/presence.hpp"
#include "world/sol/space.hpp"

namespace rephrased {
namespace {

// About a tenth of a second's search.
constexpr Work most_work_for_a_click = 2'500'000;

bool is_level_step(const Stride& stride) {
  return stride.gait == Stride::Gait::walk && stride.from.height == stride.to.height;
}

bool is_open_between(const Rules& rules, const World& world, Footing from, Footing to) {
  constexpr int elbow_room = 330;
  const Point start = centre_of(from);
  const Point end = centre_of(to);
  const int parts = 4 * steps_between(from.cell, to.cell);
  for (int part = 1; part < parts; ++part) {
    for (const Cell corner : {Cell{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}) {
      const Cell cell = Point{start.x + (end.x - start.x) * part / parts + corner.x * elbow_room,
                              start.y + (end.y - start.y) * part / parts + corner.y * elbow_room}
                            .cell();
      const bool is_stray_win = cell == rules.level.goal && cell != to.cell && cell != from.cell;
      if (is_stray_win || !can_stand(rules, world, {cell, from.height})) return false;
    }
  }
  return true;
}

// He does not stop between strides.
std::optional<Footwork> run_through(const Rules& rules, World world, Route route, const Destination& is_end) {
  constexpr int near_enough = 300;
  const Sol& sol = world.sol;
  if (route.empty() || route.front().gait != Stride::Gait::walk)
    route.insert(route.begin(), {sol.at.footing(), sol.at.footing()});
  Footwork footwork;
  for (const Stride& stride : route) {
    const Point end = centre_of(stride.to);
    const auto is_done = [&] {
      return &stride == &route.back() ? has_arrived(sol, stride.to)
                                      : sol.grounded && sol.at.z == end.z &&
                                            length_of(end.x - sol.at.x, end.y - sol.at.y) < near_enough;
    };
    for (int ticks = to_ticks(2 + steps_between(stride.from.cell, stride.to.cell)); !is_done(); --ticks) {
      step(rules, world, steer(sol, stride));
      if (ticks == 0 || sol.carry) return std::nullopt;
    }
    footwork.push_back({stride, world.tick, stride.to});
  }
  return is_end(world, sol.at.footing()) ? std::optional(footwork) : std::nullopt;
}

}  // namespace

bool is_lively(const Rules& rules, World world) {
  sleep_if_still(rules, world);
  return world.things.any_awake() || is_sol_felt(rules, world);
}

Route with_corners_cut(const Rules& rules, const World& world, const Route& route) {
  constexpr std::size_t longest_run = 24;
  Route straight;
  for (std::size_t first = 0; first < route.size();) {
    std::size_t last = first;
    for (std::size_t i = first; i < std::min(route.size(), first + longest_run) && is_level_step(route[i]);
         ++i) {
      if (is_open_between(rules, world, route[first].from, route[i].to)) last = i;
    }
    straight.push_back({route[first].from, route[last].to, route[first].gait});
    first = last + 1;
  }
  return straight;
}

std::optional<Journey> Journey::plan(const Rules& rules, const World& world, const Destination& is_end) {
  const std::optional<Route> route = find_route(rules, world, [&](Footing at) { return is_end(world, at); });
  std::optional<Footwork> footwork =
      route ? run_through(rules, world, with_corners_cut(rules, world, *route), is_end) : std::nullopt;
  if (!footwork && route) footwork = run_through(rules, world, *route, is_end);
  if (!footwork && (route || is_lively(rules, world)))
    footwork = search_timed_route(rules, world, is_end, most_work_for_a_click).route;
  return footwork ? std::optional(Journey(std::move(*footwork))) : std::nullopt;
}

std::optional<Intent> Journey::tick(const World& world) {
  while (next_ < footwork_.size() && world.tick >= footwork_[next_].ends) ++next_;
  if (next_ == footwork_.size()) return std::nullopt;
  return stride() ? steer(world.sol, *stride()) : Intent{};
}

}  // namespace rephrased
