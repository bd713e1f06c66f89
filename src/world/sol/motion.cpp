#include "world/sol/motion.hpp"

#include <algorithm>

#include "world/furniture/gates.hpp"
#include "world/sol/rescue.hpp"
#include "world/sol/space.hpp"
#include "world/sol/walking.hpp"
#include "world/things/beat.hpp"
#include "world/things/room.hpp"

namespace rephrased {
namespace {

constexpr int sol_radius = 240;
constexpr std::array run_speeds{run_speed / 2, run_speed, run_speed * 4 / 3};
constexpr int air_speed = 58;  // With the jump's 32 ticks, a little short of two cells.
constexpr int ground_grip = 14;
constexpr int air_grip = 9;
constexpr int gravity = 10;
constexpr int jump_speed = 165;  // Rises 1.28 m.
constexpr int fastest_fall = 240;
constexpr int scramble = 240;  // Feet this far below a ledge still get onto it.
constexpr int grace_ticks = 6;
constexpr int firmest_push = 90;  // A tick's push out of a wall: more than he can run into it.

// The lowest whole metre that his body is in, once he has tucked up his feet.
int knee_height(const Sol& sol) {
  return floor_div(sol.at.z + scramble, metre);
}

bool fits(const Scope& scope, Cell cell) {
  const Sol& sol = scope.world.sol;
  return is_clear(scope.rules, scope.world, cell, knee_height(sol),
                  ceil_div(sol.at.z + tallness_of_sol(scope), metre));
}

bool try_to_enter(const Scope& scope, Cell cell) {
  Sol& sol = scope.world.sol;
  if (!fits(scope, cell)) return false;
  const Surface below = surface_below(scope.rules, scope.world, {cell, knee_height(sol)});
  if (!below.bears()) return below.kind != Surface::Kind::barred && !is_afloat(scope.rules, scope.world);

  const Footing footing{cell, below.height};
  if (!is_within_stride(scope.rules, scope.world, sol.passing, footing) &&
      !is_within_stride(scope.rules, scope.world, sol.takeoff, footing)) {
    return false;
  }
  sol.passing = footing;
  if (footing.height >= sol.takeoff.height) sol.takeoff = footing;
  return true;
}

// A floor may come to a cell while he is in the air there. It bears him only if he could have strode to it.
bool may_land_on(const Scope& scope, Footing floor) {
  const Sol& sol = scope.world.sol;
  return std::ranges::any_of(std::array{sol.passing, sol.takeoff}, [&](Footing from) {
    if (floor.cell == from.cell) return floor.height <= from.height + 1;
    const Cell way = floor.cell - from.cell;
    const Footing between{from.cell + Cell{way.x / 2, way.y / 2}, from.height};
    const bool is_on_the_way =
        steps_between(from.cell, between.cell) == 1 && can_stand(scope.rules, scope.world, between);
    return is_within_stride(scope.rules, scope.world, is_on_the_way ? between : from, floor);
  });
}

// One axis at a time, so that he never slips between two corners.
void slide(const Scope& scope, int Point::*axis) {
  Sol& sol = scope.world.sol;
  Point next = sol.at;
  next.*axis += sol.velocity.*axis;
  if (next.cell() == sol.at.cell() || try_to_enter(scope, next.cell())) sol.at = next;
}

// He is round, so a corner turns him aside and a doorway funnels him in.
void keep_off_walls(const Scope& scope) {
  Point& at = scope.world.sol.at;
  const Cell cell = at.cell();
  const Point centre = centre_of({cell});
  if (std::max(std::abs(at.x - centre.x), std::abs(at.y - centre.y)) < metre / 2 - sol_radius) return;
  constexpr std::array<Cell, 8> around{
      {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
  for (const Cell side : around) {
    const Cell wall = cell + side;
    const int dx = at.x - std::clamp(at.x, wall.x * metre, wall.x * metre + metre - 1);
    const int dy = at.y - std::clamp(at.y, wall.y * metre, wall.y * metre + metre - 1);
    if (dx * dx + dy * dy >= sol_radius * sol_radius || fits(scope, wall)) continue;
    const int distance = length_of(dx, dy);
    const int push = std::min(sol_radius - distance, firmest_push);
    at.x += dx * push / distance;
    at.y += dy * push / distance;
  }
}

void accelerate(Sol& sol, Heading move, int haste) {
  const int tilt = length_of(move.x, move.y);
  if (tilt > 0) sol.facing = {move.x * metre / tilt, move.y * metre / tilt};

  // His pace in the air never changes, so no sentence changes how far he leaps.
  const int speed = sol.grounded ? run_speeds[haste + 1] : air_speed;
  const int handle = sol.grounded ? ground_grip : air_grip;
  const int full = std::max(tilt, metre);
  const int dx = move.x * speed / full - sol.velocity.x;
  const int dy = move.y * speed / full - sol.velocity.y;
  const int change = std::max(length_of(dx, dy), handle);
  sol.velocity.x += dx * handle / change;
  sol.velocity.y += dy * handle / change;
}

void try_to_jump(const Scope& scope, bool pressed) {
  Sol& sol = scope.world.sol;
  sol.jump_wish = pressed ? grace_ticks : std::max(sol.jump_wish - 1, 0);
  if (sol.grounded) {
    sol.ledge_grace = underfoot(scope.rules, scope.world).bears() ? grace_ticks : 0;
  } else if (sol.ledge_grace > 0) {
    --sol.ledge_grace;
  }
  if (sol.jump_wish == 0 || sol.ledge_grace == 0) return;
  sol.jump_wish = sol.ledge_grace = 0;
  sol.velocity.z = jump_speed;
  sol.grounded = false;
  scope.raise(event::Jumped{});
}

void rise_or_fall(const Scope& scope) {
  Sol& sol = scope.world.sol;
  const Cell cell = sol.at.cell();
  const Surface below = surface_below(scope.rules, scope.world, {cell, knee_height(sol)});
  sol.velocity.z = std::max(sol.velocity.z - gravity, -fastest_fall);

  if (sol.velocity.z > 0) {
    // A ceiling stops him but keeps his speed, so a leap under it is as long as any other.
    const int above = floor_div(sol.at.z + sol.velocity.z + tallness_of_sol(scope), metre);
    const bool clear = is_clear(scope.rules, scope.world, cell, above, above + 1);
    sol.at.z = clear ? sol.at.z + sol.velocity.z : above * metre - tallness_of_sol(scope);
    return;
  }

  const bool lands = sol.at.z + sol.velocity.z <= below.height * metre;
  if (lands && !sol.grounded) scope.raise(event::Landed{-sol.velocity.z});
  sol.grounded = lands;
  sol.at.z = lands ? below.height * metre : sol.at.z + sol.velocity.z;
  if (!lands) return;
  sol.velocity.z = 0;
  if (below.bears() && !may_land_on(scope, sol.at.footing()))
    return rescue_sol(scope, event::Rescued::From::thing);
  // On water he keeps the footing that he left, unless it is gone and he is to be left afloat.
  if (below.bears() || (sol.dry_spots.empty() && cell == sol.passing.cell))
    sol.takeoff = sol.passing = sol.at.footing();
}

}  // namespace

int tallness_of_sol(const Scope& scope) {
  return scope.thing(scope.rules.sol).size == Size::small ? 700 : 1100;
}

int highest_after(int ticks) {
  int height = 0;
  // He may jump just after leaving the ground.
  for (int tick = grace_ticks, speed = jump_speed; tick < ticks || speed > 0; ++tick) {
    speed = std::max(speed - gravity, -fastest_fall);
    height += speed;
  }
  return height;
}

void place_sol(Sol& sol, Footing footing) {
  sol.at = centre_of(footing);
  sol.velocity = {};
  sol.grounded = true;
  sol.takeoff = sol.passing = footing;
}

void move_sol(const Scope& scope, const Intent& intent) {
  try_to_jump(scope, intent.jump);
  accelerate(scope.world.sol, intent.move, haste_of(scope.thing(scope.rules.sol)));
  slide(scope, &Point::x);
  slide(scope, &Point::y);
  keep_off_walls(scope);
  rise_or_fall(scope);
}

void ride_with(const Scope& scope, Footing by) {
  Sol& sol = scope.world.sol;
  sol.at.z += by.height * metre;
  if (!fits(scope, sol.at.cell() + by.cell)) by.cell = {};
  sol.at.x += by.cell.x * metre;
  sol.at.y += by.cell.y * metre;
  sol.takeoff = sol.passing = sol.at.footing();
  scope.raise(event::Rode{{by.cell.x * metre, by.cell.y * metre, by.height * metre}});
}

void follow_sol(const Scope& scope) {
  const ThingId id = scope.rules.sol;
  const Footing place = scope.world.sol.passing;
  if (place_of(scope.thing(id)) == place) return;
  wake_for(scope, id);
  scope.world.things.move(id, place.cell, place.height);
  wake_for(scope, id);
  work_gates(scope);  // At once, or he could outrun a gate that his own weight held open.
}

void make_room_for_sol(const Scope& scope) {
  Sol& sol = scope.world.sol;
  if (sol.carry || fits(scope, sol.at.cell())) return;

  Footing top{sol.at.cell(), knee_height(sol)};
  while (!is_clear(scope.rules, scope.world, top.cell, top.height,
                   top.height + headroom(scope.rules, scope.world)))
    ++top.height;
  const bool is_in_reach =
      sol.grounded || (top.height * metre - sol.at.z <= metre && may_land_on(scope, top));
  if (!is_in_reach || !can_stand(scope.rules, scope.world, top))
    return rescue_sol(scope, event::Rescued::From::thing);

  scope.raise(event::Rode{{0, 0, top.height * metre - sol.at.z}});
  sol.at.z = top.height * metre;
  sol.velocity.z = 0;
  sol.grounded = true;
  sol.takeoff = sol.passing = top;
}

}  // namespace rephrased
