#include "world/things/room.hpp"

#include "base/hash.hpp"
#include "world/things/matter.hpp"

namespace rephrased {

bool has_room(const Rules& rules, const World& world, ThingId id, Footing place) {
  if (id == rules.sol || id == rules.time) return true;
  if (!rules.level.ground.contains(place.cell) || place.height < floor_height(rules, world, place.cell))
    return false;
  const Thing& thing = world.things[id];
  bool is_taken = false;
  for (const ThingId other : world.things.in_cell(place.cell)) {
    const Thing& there = world.things[other];
    is_taken = is_taken || (other != id && fills(there, place.height, place.height + tallness(thing)) &&
                            collide(thing, there));
  }
  return !is_taken;
}

bool rests_on(const Thing& above, const Thing& below) {
  return above.height == top_of(below) && !above.has(Trait::player) && supports(below, above);
}

bool is_held_up(const Rules& rules, const World& world, ThingId id, Footing place) {
  const Thing& thing = world.things[id];
  bool held = place.height <= floor_height(rules, world, place.cell) || place.height <= thing.hover ||
              is_aloft(thing);
  if (held) return true;
  for (const ThingId other : world.things.in_cell(place.cell)) {
    const Thing& below = world.things[other];
    held = held || (other != id && place.height == top_of(below) && supports(below, thing));
  }
  return held;
}

void wake_for(const Scope& scope, ThingId id) {
  World& world = scope.world;
  if (id == scope.rules.time) return world.things.wake_all();
  world.things.wake_around(scope.thing(id).cell);
  world.changed_nouns |= noun_bit(scope.thing(id).noun);
}

void stir(const Scope& scope, ThingId id) {
  wake_for(scope, id);
  const Thing& thing = scope.thing(id);
  const int state = thing.statuses.plain() + (thing.burnt << 8) + (thing.counted << 16);
  scope.stirred +=
      Hash().add(id, thing.cell.x + (thing.cell.y << 8) + thing.height * (1 << 16), state).value() | 1U;
}

void take_away(const Scope& scope, ThingId id) {
  stir(scope, id);
  scope.world.things.remove(id);
}

}  // namespace rephrased
