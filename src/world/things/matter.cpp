#include "world/things/matter.hpp"

#include <algorithm>

namespace rephrased {

namespace {

bool pass_through(const Thing& a, const Thing& b) {
  return has_power_over(a, Power::penetrating, b.noun) || has_power_over(b, Power::penetrating, a.noun);
}

}  // namespace

void embody(const Lexicon& lexicon, Matter& thing, WordId noun) {
  const Body& body = *lexicon[noun].body;
  thing.noun = noun;
  if (thing.has(Trait::player)) return thing.traits.set(Trait::heavy, body.traits.has(Trait::heavy));
  thing.traits = body.traits;
  thing.stature = static_cast<std::int8_t>(body.height);
}

bool is_solid(const Matter& thing) {
  if (!is_present(thing) || (thing.is(Status::broken) && thing.has(Trait::block))) return false;
  if (thing.has(Trait::liquid)) return is_halted(thing);
  if (thing.has(Trait::gaseous)) return thing.is(Power::stopped) || thing.stilled;
  return thing.has(Trait::solid) &&
         !(thing.is(Status::open) && (thing.has(Trait::opens) || thing.has(Trait::cracks)));
}

bool is_fluid(const Matter& thing) {
  return thing.has(Trait::liquid) && is_present(thing) && !is_solid(thing);
}

bool is_heavy(const Matter& thing) {
  if (thing.size == Size::small || !(is_solid(thing) || thing.has(Trait::player))) return false;
  return thing.size == Size::large || thing.has(Trait::heavy) ||
         (thing.has(Trait::liquid) && thing.is(Status::frozen));
}

bool is_aloft(const Matter& thing) {
  const bool on_the_wing = thing.has(Trait::flies) && !thing.is(Status::frozen) && !thing.is(Status::broken);
  return on_the_wing || thing.has(Trait::aloft) || thing.is(Power::stopped) || !is_present(thing);
}

bool has_power_over(const Thing& thing, Power power, WordId noun) {
  return thing.is(power) && std::ranges::any_of(thing.effects, [&](const Effect& effect) {
           return effect.lent.has(power) && (effect.object == WordId::none || effect.object == noun);
         });
}

bool collide(const Thing& a, const Thing& b) {
  const bool are_liquids = a.has(Trait::liquid) && b.has(Trait::liquid) && is_present(a) && is_present(b);
  return (are_liquids || (is_solid(a) && is_solid(b))) && !pass_through(a, b);
}

bool supports(const Thing& below, const Thing& above) {
  if (pass_through(below, above)) return false;
  if (is_fluid(below)) return above.has(Trait::liquid) || above.has(Trait::buoyant);
  // Water runs down around a solid, as the solid sank through it; but it lies on ice.
  return is_solid(below) && (!is_fluid(above) || below.has(Trait::liquid));
}

bool harms(const Thing& thing, const Thing& sol) {
  if (!is_present(thing) || thing.has(Trait::player)) return false;
  return (thing.is(Status::burning) && !sol.is(Status::wet)) ||
         has_power_over(thing, Power::dangerous, sol.noun);
}

bool stops_sol(const Thing& thing, const Thing& sol) {
  if (thing.has(Trait::player) || thing.size == Size::small || pass_through(thing, sol)) return false;
  return (is_solid(thing) && !thing.has(Trait::intangible)) || is_fluid(thing) || harms(thing, sol);
}

}  // namespace rephrased
