// What a thing's traits and statuses add up to: how tall it is, and what it stops.
#pragma once

#include "language/lexicon.hpp"
#include "world/thing.hpp"

namespace rephrased {

inline bool has_trait(const Lexicon& lexicon, const Thing& thing, Trait trait) {
  return lexicon[thing.noun].body->traits.has(trait);
}

// In metres.
int tallness(const Lexicon& lexicon, const Thing& thing);

inline int top_of(const Lexicon& lexicon, const Thing& thing) {
  return thing.height + tallness(lexicon, thing);
}

bool is_fluid(const Lexicon& lexicon, const Thing& thing);
bool is_solid(const Lexicon& lexicon, const Thing& thing);

// Whether `below` would hold `above` up.
bool supports(const Lexicon& lexicon, const Thing& below, const Thing& above);

// Water counts: it is solid to Sol, and being carried back is what keeps him off it.
bool stops_sol(const Lexicon& lexicon, const Thing& thing);

// Whether it fills any of the metres from `low` up to `high`.
inline bool fills(const Lexicon& lexicon, const Thing& thing, int low, int high) {
  return thing.height < high && top_of(lexicon, thing) > low;
}

}  // namespace rephrased
