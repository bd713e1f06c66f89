#include "world/sol/space.hpp"

#include <algorithm>
#include <utility>

#include "base/hash.hpp"
#include "world/things/matter.hpp"
#include "world/things/room.hpp"

namespace rephrased {
namespace {

Surface::Kind top_kind(const Birth& birth, const Thing& thing, const Thing& sol) {
  if (harms(thing, sol)) return has_top(thing) ? Surface::Kind::harmful : Surface::Kind::barred;
  if (is_fluid(thing) || (birth.marked_water && has_top(thing))) return Surface::Kind::water;
  if (!has_top(thing)) return Surface::Kind::barred;
  return thing.has(Trait::solid) ? Surface::Kind::dry : Surface::Kind::ice;
}

}  // namespace

bool is_clear(const Rules& rules, const World& world, Cell cell, int low, int high) {
  bool clear = floor_height(rules, world, cell) <= low;
  for (const ThingId id : world.things.in_cell(cell)) {
    const Thing& thing = world.things[id];
    clear = clear && !(fills(thing, low, high) && stops_sol(thing, world.things[rules.sol]));
  }
  return clear;
}

Surface surface_below(const Rules& rules, const World& world, const Footing& from) {
  Surface best;
  const Column column = rules.level.ground[from.cell];
  const int floor = floor_height(rules, world, from.cell);
  if (floor != void_height && floor <= from.height) {
    best = {column.marked_water ? Surface::Kind::water : Surface::Kind::dry, floor};
    if (floor != column.height) best.kind = Surface::Kind::barred;
  }
  const auto things = world.things.in_cell(from.cell);
  if (things.empty() && !world.sol.perch) return best;
  const auto consider = [&](const Surface& top) {
    if (top.height <= from.height && std::pair(top.height, top.kind) > std::pair(best.height, best.kind))
      best = top;
  };
  const Thing& sol = world.things[rules.sol];
  for (const ThingId id : things) {
    const Thing& thing = world.things[id];
    if (id != rules.sol && top_of(thing) <= from.height && stops_sol(thing, sol))
      consider({top_kind(rules.birth_of(id), thing, sol), top_of(thing), id});
  }
  if (world.sol.perch && world.sol.perch->cell == from.cell)
    consider({Surface::Kind::ice, world.sol.perch->height});
  return best;
}

Surface underfoot(const Rules& rules, const World& world) {
  if (!world.sol.grounded) return {};
  const Footing footing = world.sol.at.footing();
  const Surface surface = surface_below(rules, world, footing);
  return surface.height == footing.height ? surface : Surface{};
}

bool can_stand(const Rules& rules, const World& world, Footing footing) {
  const Surface surface = surface_below(rules, world, footing);
  return surface.bears() && surface.height == footing.height &&
         is_clear(rules, world, footing.cell, footing.height, footing.height + headroom(rules, world));
}

Footing lowest_footing(const Rules& rules, const World& world, Cell cell) {
  int height = rules.level.ground.height(cell);
  if (height == void_height) {
    const ThingId first = *world.things.in_cell(cell);
    height = first == ThingId::none || first == rules.sol ? 0 : world.things[first].height;
  }
  while (!is_clear(rules, world, cell, height, height + headroom(rules, world))) ++height;
  return {cell, height};
}

std::uint64_t floor_plan_hash(const Rules& rules, const World& world) {
  const Thing& sol = world.things[rules.sol];
  Hash hash;
  hash.add(headroom(rules, world), world.sol.perch ? packed(*world.sol.perch) : -1);
  for (const bool is_open : world.open_gates) hash.add(is_open);
  // A sum, so that it does not matter which thing is where.
  std::uint64_t sum = hash.value();
  for (std::size_t i = 0; i < index_of(rules.sol); ++i) {
    const Thing& thing = world.things[static_cast<ThingId>(i)];
    if (!stops_sol(thing, sol)) continue;
    const std::int64_t shape = tallness(thing) * 16 +
                               static_cast<int>(top_kind(rules.level.things[i], thing, sol)) * 2 +
                               (is_solid(thing) ? 1 : 0);
    sum += Hash().add((shape << 32) + packed(place_of(thing))).value();
  }
  return sum;
}

}  // namespace rephrased
