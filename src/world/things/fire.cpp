#include "world/things/fire.hpp"

#include "world/things/matter.hpp"
#include "world/things/nature.hpp"
#include "world/things/room.hpp"

namespace rephrased {

Scorch scorch_of(const Matter& thing) {
  if (thing.is(Status::frozen)) return {Status::frozen, false};
  const bool is_lamp = thing.has(Trait::shines);
  if (!is_lamp && !thing.has(Trait::flammable))
    return {.shrug = thing.has(Trait::player) ? Shrug::wilful : Shrug::unfit};
  if (thing.is(Status::wet)) return {.shrug = Shrug::wet};
  if (is_lamp && thing.is(Status::broken)) return {.shrug = Shrug::broken};
  return {is_lamp ? Status::lit : Status::burning};
}

void feel_heat(const Scope& scope, ThingId id) {
  const Scorch scorch = scorch_of(scope.thing(id));
  if (scorch.shrug || scope.thing(id).is(scorch.status) == scorch.on) return;
  if (!mark_for_good(scope, id, scorch.status, scorch.on)) scope.raise(event::Scorched{id});
}

void burn(Beat& beat, ThingId id) {
  const Scope& scope = beat.scope();
  if (!scope.thing(id).has(Trait::flammable) || scope.thing(id).is(Status::wet))
    mark_for_good(scope, id, Status::burning, false);
  Thing& thing = scope.world.things.edit(id);
  if (!thing.is(Status::burning)) thing.burnt = 0;
  const int haste = own_haste(scope.rules, scope.world, id);
  if (!thing.is(Status::burning) || is_halted(thing) || !is_present(thing) || !beat.is_due(id, haste)) return;

  if (++thing.burnt == burning_beats) {
    scope.raise(event::BurntAway{id});
    return take_away(scope, id);
  }
  stir(scope, id);
  if (haste >= 0) beat.broadcast(heat_signal, id);
}

}  // namespace rephrased
