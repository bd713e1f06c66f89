// What a thing's traits, statuses and powers add up to: how tall it is, and what it stops.
#pragma once

#include "language/lexicon.hpp"
#include "world/things/thing.hpp"

namespace rephrased {

// Gives a thing a noun's traits. Sol keeps his own, and takes only its weight.
void embody(const Lexicon& lexicon, Matter& thing, WordId noun);

// In metres.
inline int tallness(const Matter& thing) {
  if (thing.size == Size::small) return 1;
  return thing.size == Size::large && thing.has(Trait::block) ? 2 * thing.stature : thing.stature;
}

inline int top_of(const Matter& thing) {
  return thing.height + tallness(thing);
}

// Whether it fills any of the metres from `low` up to `high`.
inline bool fills(const Matter& thing, int low, int high) {
  return thing.height < high && top_of(thing) > low;
}

inline bool is_present(const Matter& thing) {
  return !thing.gone && !thing.is(Power::absent);
}

// Whether all that it does by itself has stopped.
inline bool is_halted(const Matter& thing) {
  return thing.is(Power::stopped) || thing.stilled || thing.is(Status::frozen);
}

bool is_solid(const Matter& thing);
bool is_fluid(const Matter& thing);
bool is_heavy(const Matter& thing);
// Whether it needs nothing under it.
bool is_aloft(const Matter& thing);

// Whether it has a power toward things of that noun.
bool has_power_over(const Thing& thing, Power power, WordId noun);

// Whether the two could not share space.
bool collide(const Thing& a, const Thing& b);
// Whether `below` would hold `above` up.
bool supports(const Thing& below, const Thing& above);

bool harms(const Thing& thing, const Thing& sol);
// Water and what harms him count: they are solid to Sol, and being carried back is what keeps him off them.
bool stops_sol(const Thing& thing, const Thing& sol);

// Whether Sol could stand on it, while it is solid.
inline bool has_top(const Matter& thing) {
  return thing.has(Trait::block) || (thing.has(Trait::flies) && thing.size == Size::large);
}

}  // namespace rephrased
