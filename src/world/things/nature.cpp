#include "world/things/nature.hpp"

#include <algorithm>

#include "world/furniture/devices.hpp"
#include "world/things/fire.hpp"
#include "world/things/matter.hpp"
#include "world/things/room.hpp"

namespace rephrased {

namespace {

bool is_level_with(const Matter& thing, const Matter& other) {
  return is_present(thing) && fills(thing, other.height, top_of(other));
}

Cell own_way(const Rules& rules, const World& world, ThingId id) {
  return ahead(turned_by(world.things[id].facing, runs_backward(rules, world, id) ? 2 : 0));
}

void blow(Beat& beat, ThingId id) {
  const Scope& scope = beat.scope();
  const std::optional<Cell> way = drift_of(scope.rules, scope.world, id);
  const int haste = own_haste(scope.rules, scope.world, id);
  if (!way || !beat.is_due(id, haste)) return;
  Cell cell = scope.thing(id).cell;
  for (int left = reach_of_wind(scope.rules, scope.world, id, *way); left > 0; --left, cell = cell + *way) {
    for (const ThingId other : scope.world.things.in_cell(cell)) {
      const Thing& thing = scope.thing(other);
      if (other != id && thing.size == Size::small && is_level_with(thing, scope.thing(id)))
        beat.wish({.thing = other, .side = *way, .haste = haste});
    }
  }
}

// A wheel is turned by a current, and not carried off by it.
void drift(Beat& beat, ThingId id) {
  const Scope& scope = beat.scope();
  const Thing& thing = scope.thing(id);
  if (is_aloft(thing) || thing.has(Trait::turns)) return;
  for (const ThingId water : scope.world.things.in_cell(thing.cell)) {
    if (!scope.thing(water).has(Trait::liquid) || !rests_on(thing, scope.thing(water))) continue;
    const std::optional<Cell> way = drift_of(scope.rules, scope.world, water);
    const int haste = own_haste(scope.rules, scope.world, water);
    if (way && beat.is_due(id, haste)) beat.wish({.thing = id, .side = *way, .haste = haste});
  }
}

bool is_frightening(const Scope& scope, ThingId id, Cell cell) {
  for (const Cell side : here_and_beside) {
    for (const ThingId other : scope.world.things.in_cell(cell + side)) {
      const Thing& threat = scope.thing(other);
      if (other != id && is_present(threat) && has_power_over(threat, Power::dangerous, scope.thing(id).noun))
        return true;
    }
  }
  return false;
}

void patrol(Beat& beat, ThingId id) {
  const Scope& scope = beat.scope();
  const Thing& thing = scope.thing(id);
  const int haste = own_haste(scope.rules, scope.world, id);
  if (is_halted(thing) || thing.is(Power::steered) || thing.is(Status::broken) || !beat.is_due(id, haste))
    return;
  const Birth& birth = scope.rules.birth_of(id);
  const Cell way = own_way(scope.rules, scope.world, id);
  const int distance = steps_between(thing.cell + way, birth.thing.cell);
  const bool strays =
      birth.range > 0 && distance > std::max(birth.range, steps_between(thing.cell, birth.thing.cell));
  const bool shies = thing.has(Trait::living) && is_frightening(scope, id, thing.cell + way);
  beat.wish({.thing = id, .side = strays || shies ? Cell{} : way, .haste = haste, .is_patrol = true});
}

void count(Beat& beat, ThingId id) {
  const Scope& scope = beat.scope();
  const int next = scope.thing(id).counted + (runs_backward(scope.rules, scope.world, id) ? -1 : 1);
  if (next < 0 || next > full_count || is_halted(scope.thing(id)) ||
      !is_turning(scope.rules, scope.world, id))
    return;
  if (!beat.is_due(id, own_haste(scope.rules, scope.world, id))) return;
  scope.world.things.edit(id).counted = static_cast<std::int8_t>(next);
  stir(scope, id);
  scope.raise(event::Counted{id});
}

void go_home(Beat& beat, ThingId id) {
  const Scope& scope = beat.scope();
  if (scope.thing(id).is(Power::stopped)) return;
  // It comes down on whatever has taken its place.
  Footing home = place_of(scope.rules.birth_of(id).thing);
  while (home.height < sky_height && !beat.transport(id, home)) ++home.height;
  scope.world.things.edit(id).homing = false;
}

bool is_in_wind(const Rules& rules, const World& world, const Thing& thing) {
  for (const WordId noun : rules.blowing_nouns()) {
    for (const ThingId wind : world.things.named(noun)) {
      const std::optional<Cell> way = drift_of(rules, world, wind);
      const int distance = steps_between(thing.cell, world.things[wind].cell);
      if (!way || world.things[wind].cell + *way * distance != thing.cell) continue;
      if (is_level_with(thing, world.things[wind]) && distance < reach_of_wind(rules, world, wind, *way))
        return true;
    }
  }
  return false;
}

}  // namespace

int own_haste(const Rules& rules, const World& world, ThingId id) {
  return std::clamp(haste_of(world.things[id]) + haste_of(world.things[rules.time]), -1, 1);
}

bool runs_backward(const Rules& rules, const World& world, ThingId id) {
  return world.things[id].is(Power::reversed) != world.things[rules.time].is(Power::reversed);
}

std::optional<Cell> drift_of(const Rules& rules, const World& world, ThingId id) {
  const Thing& thing = world.things[id];
  const bool streams = thing.has(Trait::gaseous) || (thing.has(Trait::liquid) && thing.flows);
  if (!streams || !is_present(thing) || is_halted(thing) || thing.is(Status::broken)) return std::nullopt;
  return own_way(rules, world, id);
}

int reach_of_wind(const Rules& rules, const World& world, ThingId id, Cell way) {
  const Thing& wind = world.things[id];
  const int farthest = wind.size == Size::small ? 2 : rules.level.ground.width() + rules.level.ground.depth();
  int reach = 0;
  for (Cell cell = wind.cell; reach < farthest && rules.level.ground.contains(cell) &&
                              floor_height(rules, world, cell) < top_of(wind);
       cell = cell + way) {
    ++reach;
    for (const ThingId other : world.things.in_cell(cell)) {
      const Thing& thing = world.things[other];
      const bool shelters = is_solid(thing) && thing.size != Size::small && !thing.has(Trait::turns);
      if (shelters && is_level_with(thing, wind) && !has_power_over(wind, Power::penetrating, thing.noun))
        return reach;
    }
  }
  return reach;
}

bool is_turning(const Rules& rules, const World& world, ThingId id) {
  const Thing& thing = world.things[id];
  const bool can_turn = thing.has(Trait::turns) || thing.has(Trait::counts);
  if (!can_turn || !is_present(thing) || thing.is(Power::stopped) || thing.is(Status::broken)) return false;
  if (thing.is(Power::turning)) return true;
  if (!thing.has(Trait::turns) || is_halted(thing)) return false;
  for (const Cell side : here_and_beside) {
    for (const ThingId water : world.things.in_cell(thing.cell + side)) {
      const bool dips = world.things[water].has(Trait::liquid) &&
                        fills(world.things[water], thing.height - 1, top_of(thing));
      if (dips && drift_of(rules, world, water)) return true;
    }
  }
  return is_in_wind(rules, world, thing);
}

bool has_motion(const Matter& thing) {
  using enum Trait;
  constexpr Traits moving{gaseous, flies, turns, counts, player, bodiless};
  constexpr Powers moved{Power::steered, Power::flickering};
  return thing.traits.meets(moving) || thing.powers.meets(moved) || thing.is(Status::burning) ||
         (thing.flows && thing.has(liquid));
}

void follow_nature(Beat& beat, ThingId id) {
  const Scope& scope = beat.scope();
  const Matter thing = scope.thing(id);
  if (thing.homing) go_home(beat, id);
  if (thing.has(Trait::gaseous)) blow(beat, id);
  if (thing.has(Trait::buoyant)) drift(beat, id);
  if (thing.has(Trait::flies)) patrol(beat, id);
  if (thing.has(Trait::counts)) count(beat, id);
  if (!scope.rules.level.devices.empty()) run_device(beat, id);
  if (thing.is(Status::burning) || thing.burnt > 0) burn(beat, id);
}

}  // namespace rephrased
