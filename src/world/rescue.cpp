#include "world/rescue.hpp"

#include <algorithm>

#include "base/ticks.hpp"
#include "world/motion.hpp"
#include "world/space.hpp"

namespace rephrased {
namespace {

constexpr int sample_ticks = to_ticks(0.1);

// The oldest spot that is still there; failing that his last footing, or the firm ground nearest to it.
Point safe_spot(const Rules& rules, const World& world) {
  const Sol& sol = world.sol;
  for (const Point spot : sol.dry_spots) {
    if (can_stand(rules, world, spot.footing())) return spot;
  }
  if (can_stand(rules, world, sol.takeoff)) return centre_of(sol.takeoff);

  const Ground& ground = rules.level.ground;
  Footing best = lowest_footing(rules, world, rules.level.start);
  std::optional<std::pair<bool, int>> best_cost;
  for (int y = 0; y < ground.depth(); ++y) {
    for (int x = 0; x < ground.width(); ++x) {
      const Cell away = Cell{x, y} - sol.takeoff.cell;
      const int distance = away.x * away.x + away.y * away.y;
      if (best_cost && std::pair(false, distance) >= *best_cost) continue;
      const Footing footing = lowest_footing(rules, world, {x, y});
      const std::pair cost(footing.height > sol.takeoff.height, distance);
      if ((best_cost && cost >= *best_cost) || !can_stand(rules, world, footing)) continue;
      best = footing;
      best_cost = cost;
    }
  }
  return centre_of(best);
}

}  // namespace

bool is_dry_spot(const World& world, const Surface& surface) {
  if (surface.kind != Surface::Kind::dry) return false;
  if (surface.thing == ThingId::none) return true;
  const Thing& thing = world.things[surface.thing];
  return thing.effects.empty() && !world.watching && !thing.traits.meets({Trait::flies, Trait::buoyant});
}

bool is_sinking(const Rules& rules, const World& world) {
  const Surface::Kind kind = underfoot(rules, world).kind;
  return kind == Surface::Kind::barred || kind == Surface::Kind::harmful ||
         (kind == Surface::Kind::water && !world.sol.dry_spots.empty());
}

void watch_footing(const Scope& scope) {
  Sol& sol = scope.world.sol;
  if (sol.at.z < lowest_fall) return rescue_sol(scope, event::Rescued::From::fall);

  const Surface surface = underfoot(scope.rules, scope.world);
  const bool dropped = surface.bears() && !sol.dry_spots.empty() && sol.dry_spots.back().z - sol.at.z > metre;
  if (dropped) sol.dry_spots.clear();

  // An empty history takes its first spot at once, or he could run onto water before it had one.
  if (scope.world.tick % sample_ticks != 0 && !sol.dry_spots.empty()) return;
  if (is_sinking(scope.rules, scope.world)) {
    rescue_sol(scope, surface.kind == Surface::Kind::water ? event::Rescued::From::water
                                                           : event::Rescued::From::thing);
  } else if (is_dry_spot(scope.world, surface)) {
    if (std::ssize(sol.dry_spots) >= scope.rules.safety.history) sol.dry_spots.erase(sol.dry_spots.begin());
    sol.dry_spots.push_back(sol.at);
  }
}

void rescue_sol(const Scope& scope, event::Rescued::From from) {
  Sol& sol = scope.world.sol;
  const Point spot = safe_spot(scope.rules, scope.world);
  const Footing landing = spot.footing();

  Point end{spot.x, spot.y, spot.z + scope.rules.safety.lift};
  for (int ceiling = ceil_div(end.z + tallness_of_sol(scope), metre) - 1;
       ceiling >= landing.height + headroom(scope.rules, scope.world); --ceiling) {
    if (!is_clear(scope.rules, scope.world, landing.cell, ceiling, ceiling + 1))
      end.z = ceiling * metre - tallness_of_sol(scope);
  }

  sol.carry = Carry{sol.at, end, landing};
  sol.dry_spots = {spot};
  sol.velocity = {};
  sol.grounded = false;
  sol.jump_wish = sol.ledge_grace = 0;
  scope.raise(event::Rescued{from});
}

void carry_sol(const Scope& scope) {
  Sol& sol = scope.world.sol;
  Carry& carry = *sol.carry;
  const std::int64_t whole = scope.rules.safety.carry_ticks;
  const std::int64_t part = ++carry.elapsed;
  const auto eased = [&](int from, int to) {
    return from +
           static_cast<int>((to - from) * part * part * (3 * whole - 2 * part) / (whole * whole * whole));
  };
  const auto arch = static_cast<int>(part * (whole - part) * 4 * metre / (whole * whole));
  sol.at = {eased(carry.from.x, carry.to.x), eased(carry.from.y, carry.to.y),
            eased(carry.from.z, carry.to.z) + arch};
  if (part < whole) return;
  sol.takeoff = sol.passing = carry.landing;
  sol.carry.reset();
}

}  // namespace rephrased
