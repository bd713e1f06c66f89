#include "world/beat.hpp"

#include <algorithm>

#include "world/effects.hpp"
#include "world/matter.hpp"
#include "world/motion.hpp"
#include "world/space.hpp"

namespace rephrased {
namespace {

// A thing whose top has sunk to here is gone.
constexpr int abyss = -3;

bool rests_on(const Lexicon& lexicon, const Thing& above, const Thing& below) {
  return above.height == top_of(lexicon, below) && supports(lexicon, below, above);
}

bool is_held_up(const Scope& scope, const Thing& thing) {
  bool held = thing.height <=
              std::max(scope.rules.level.ground.height(thing.cell), thing.hover.value_or(void_height));
  for (const ThingId other : scope.world.things.in_cell(thing.cell)) {
    held = held || rests_on(scope.rules.lexicon, thing, scope.thing(other));
  }
  return held;
}

}  // namespace

void Beat::shift(ThingId id, int rise) {
  Thing& thing = scope_.world.things.edit(id);
  scope_.raise(event::Moved{id, {thing.cell, thing.height}});
  thing.height += rise;
  scope_.world.things.wake_cell(thing.cell);
  moved_.insert(id);
}

void Beat::lift(ThingId id) {
  std::vector<ThingId> load{id};
  for (std::size_t i = 0; i < load.size(); ++i) {
    if (has_moved(load[i])) return;
    const Thing& carrier = scope_.thing(load[i]);
    for (const ThingId other : scope_.world.things.in_cell(carrier.cell)) {
      const bool counted = std::ranges::find(load, other) != load.end();
      if (!counted && rests_on(scope_.rules.lexicon, scope_.thing(other), carrier)) load.push_back(other);
    }
  }
  for (const ThingId lifted : load) shift(lifted, 1);
}

void Beat::drop(ThingId id) {
  if (has_moved(id) || is_held_up(scope_, scope_.thing(id))) return;
  shift(id, -1);
  if (top_of(scope_.rules.lexicon, scope_.thing(id)) <= abyss) {
    scope_.world.things.remove(id);
  } else if (is_held_up(scope_, scope_.thing(id))) {
    scope_.raise(event::Settled{id});
  }
}

void run_beat(const Scope& scope) {
  World& world = scope.world;
  const ThingId mount = underfoot(scope.rules, world).thing;
  const int mount_height = mount == ThingId::none ? 0 : scope.thing(mount).height;

  // Lowest first, so that a stack falls together and a load rises with what bears it.
  Beat beat(scope);
  for (const ThingId id : world.things.take_awake()) {
    beat_effects(beat, id);
    beat.drop(id);
  }

  if (beat.has_moved(mount)) {
    const int rise = (scope.thing(mount).height - mount_height) * metre;
    world.sol.at.z += rise;
    world.sol.takeoff = world.sol.passing = world.sol.at.footing();
    scope.raise(event::Rode{{0, 0, rise}});
  }
  make_room_for_sol(scope);
}

}  // namespace rephrased
