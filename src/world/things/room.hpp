// The level as things meet it: where there is room, what holds them up, and who must notice a change.
#pragma once

#include "world/world.hpp"

namespace rephrased {

inline constexpr int gate_height = 3;
// No sentence raises a thing past this.
inline constexpr int sky_height = 48;

// The top of the ground, or of a shut gate on it.
inline int floor_height(const Rules& rules, const World& world, Cell cell) {
  const Column column = rules.level.ground[cell];
  return column.gate != no_gate && !world.open_gates[column.gate] ? column.height + gate_height
                                                                  : column.height;
}

// Whether a thing, as it is now, would fit there. The level's edge is a wall to things.
bool has_room(const Rules& rules, const World& world, ThingId id, Footing place);
bool rests_on(const Thing& above, const Thing& below);
// Whether it would stay up there.
bool is_held_up(const Rules& rules, const World& world, ThingId id, Footing place);

inline Footing place_of(const Matter& thing) {
  return {thing.cell, thing.height};
}

// Wakes all that a change in this thing could concern.
void wake_for(const Scope& scope, ThingId id);
// The same, for a change that Sol waits to see the end of.
void stir(const Scope& scope, ThingId id);
// It burnt away, or fell off the world.
void take_away(const Scope& scope, ThingId id);

// Makes a change to a thing, unless it would then have no room. Returns whether it did.
template <class Change>
bool reshape(const Scope& scope, ThingId id, Change change) {
  Matter& thing = scope.world.things.edit(id);
  const Matter before = thing;
  change(thing);
  if (has_room(scope.rules, scope.world, id, place_of(thing))) return true;
  thing = before;
  return false;
}

}  // namespace rephrased
