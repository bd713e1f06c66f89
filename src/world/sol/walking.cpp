#include "world/sol/walking.hpp"

#include <algorithm>
#include <queue>
#include <set>

#include "world/sol/space.hpp"

namespace rephrased {
namespace {

constexpr int arrival_radius = 120;
constexpr int braking_distance = 330;

// What is below, if he fits into the cell at that height.
std::optional<Surface> enter_level(const Rules& rules, const World& world, Footing at) {
  if (!is_clear(rules, world, at.cell, at.height, at.height + headroom(rules, world))) return std::nullopt;
  return surface_below(rules, world, at);
}

bool leads_to(const std::optional<Stride>& stride, Footing to) {
  return stride && stride->to == to;
}

}  // namespace

std::optional<Stride> step_toward(const Rules& rules, const World& world, Footing from, Cell side) {
  const Cell next = from.cell + side;
  if (const auto surface = enter_level(rules, world, {next, from.height})) {
    if (!surface->bears()) return std::nullopt;
    return Stride{from, {next, surface->height}, Stride::Gait::walk};
  }
  const Footing ledge{next, from.height + 1};
  const bool can_rise =
      is_clear(rules, world, from.cell, ledge.height, ledge.height + headroom(rules, world));
  if (!can_rise || !can_stand(rules, world, ledge)) return std::nullopt;
  return Stride{from, ledge, Stride::Gait::climb};
}

std::optional<Stride> leap_toward(const Rules& rules, const World& world, Footing from, Cell side) {
  const auto gap = enter_level(rules, world, {from.cell + side, from.height});
  if (!gap || gap->kind == Surface::Kind::barred || (gap->bears() && gap->height == from.height))
    return std::nullopt;
  const Cell beyond = from.cell + side + side;
  const auto landing = enter_level(rules, world, {beyond, from.height});
  if (!landing || !landing->bears()) return std::nullopt;
  return Stride{from, {beyond, landing->height}, Stride::Gait::leap};
}

bool is_within_stride(const Rules& rules, const World& world, Footing from, Footing to) {
  return from == to || std::ranges::any_of(four_sides, [&](Cell side) {
           const auto first = step_toward(rules, world, from, side);
           if (leads_to(first, to) || leads_to(leap_toward(rules, world, from, side), to)) return true;
           if (!first) return false;
           return leads_to(step_toward(rules, world, first->to, {side.y, side.x}), to) ||
                  leads_to(step_toward(rules, world, first->to, {-side.y, -side.x}), to);
         });
}

bool can_walk_and_return(const Rules& rules, const World& world, Footing from, Cell toward,
                         const std::function<bool(Footing)>& is_end) {
  using Entry = std::pair<int, Footing>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  std::set<Footing> seen{from};
  for (open.emplace(0, from); !open.empty();) {
    const Footing here = open.top().second;
    open.pop();
    if (is_end(here)) return true;
    for (const Cell side : four_sides) {
      for (const auto take : {step_toward, leap_toward}) {
        const std::optional<Stride> stride = take(rules, world, here, side);
        if (stride && !seen.contains(stride->to) &&
            leads_to(take(rules, world, stride->to, side * -1), here)) {
          seen.insert(stride->to);
          open.emplace(steps_between(stride->to.cell, toward), stride->to);
        }
      }
    }
  }
  return false;
}

Intent steer(const Sol& sol, const Stride& stride) {
  const Point target = centre_of(stride.to);
  const int dx = target.x - sol.at.x;
  const int dy = target.y - sol.at.y;
  const int distance = length_of(dx, dy);
  const int full = std::max(distance, braking_distance);

  Intent intent{.move = {dx * metre / full, dy * metre / full}};
  if (sol.grounded && sol.at.cell() == stride.from.cell) {
    constexpr int leap_from = 1780;  // Millimetres from the target: near the edge, and well up to speed.
    intent.jump =
        stride.gait == Stride::Gait::climb || (stride.gait == Stride::Gait::leap && distance < leap_from);
  }
  return intent;
}

bool has_arrived(const Sol& sol, Footing footing) {
  const Point target = centre_of(footing);
  return sol.grounded && sol.at.z == target.z &&
         length_of(target.x - sol.at.x, target.y - sol.at.y) < arrival_radius;
}

}  // namespace rephrased
