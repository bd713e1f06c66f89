#include "world/sol/rescue.hpp"

#include <algorithm>

#include "base/ticks.hpp"
#include "world/sol/dry_spots.hpp"
#include "world/sol/motion.hpp"
#include "world/sol/space.hpp"

namespace rephrased {
namespace {

constexpr int sample_ticks = to_ticks(0.1);

}  // namespace

bool is_afloat(const Rules& rules, const World& world) {
  return world.sol.dry_spots.empty() && world.sol.at.footing() == world.sol.takeoff &&
         underfoot(rules, world).kind == Surface::Kind::water;
}

bool is_sinking(const Rules& rules, const World& world) {
  const Surface::Kind kind = underfoot(rules, world).kind;
  return kind == Surface::Kind::barred || kind == Surface::Kind::harmful ||
         (kind == Surface::Kind::water && !is_afloat(rules, world));
}

void watch_footing(const Scope& scope) {
  Sol& sol = scope.world.sol;
  if (sol.carry) return;
  if (sol.at.z < lowest_fall) return rescue_sol(scope, event::Rescued::From::fall);
  const Surface surface = underfoot(scope.rules, scope.world);
  const bool is_dry = is_dry_spot(scope.world, surface);
  if (is_dry && !sol.dry_spots.empty() && sol.dry_spots.back().z - sol.at.z > metre) sol.dry_spots.clear();

  // An empty history takes its first spot at once, or he could run onto water before it had one.
  if (scope.world.tick % sample_ticks != 0 && !sol.dry_spots.empty()) return;
  if (is_sinking(scope.rules, scope.world)) {
    rescue_sol(scope, surface.kind == Surface::Kind::water ? event::Rescued::From::water
                                                           : event::Rescued::From::thing);
  } else if (is_dry) {
    remember_dry_spot(scope);
  }
}

void rescue_sol(const Scope& scope, event::Rescued::From from) {
  Sol& sol = scope.world.sol;
  const Point spot = take_return_spot(scope);
  const Footing landing = spot.footing();

  Point end{spot.x, spot.y, spot.z + scope.rules.safety.lift};
  for (int ceiling = ceil_div(end.z + tallness_of_sol(scope), metre) - 1;
       ceiling >= landing.height + headroom(scope.rules, scope.world); --ceiling) {
    if (!is_clear(scope.rules, scope.world, landing.cell, ceiling, ceiling + 1))
      end.z = ceiling * metre - tallness_of_sol(scope);
  }

  sol.carry = Carry{sol.at, end, landing};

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
