#include "world/matter.hpp"

namespace rephrased {

int tallness(const Lexicon& lexicon, const Thing& thing) {
  if (thing.size == Size::small) return 1;
  const bool doubled = thing.size == Size::large && has_trait(lexicon, thing, Trait::block);
  return lexicon[thing.noun].body->height * (doubled ? 2 : 1);
}

bool is_fluid(const Lexicon& lexicon, const Thing& thing) {
  return has_trait(lexicon, thing, Trait::liquid) && !thing.is(Status::frozen);
}

bool is_solid(const Lexicon& lexicon, const Thing& thing) {
  if (has_trait(lexicon, thing, Trait::liquid)) return thing.is(Status::frozen);
  return has_trait(lexicon, thing, Trait::solid) &&
         !(thing.is(Status::open) && has_trait(lexicon, thing, Trait::opens));
}

bool supports(const Lexicon& lexicon, const Thing& below, const Thing& above) {
  if (is_fluid(lexicon, below)) {
    return has_trait(lexicon, above, Trait::liquid) || has_trait(lexicon, above, Trait::buoyant);
  }
  // Water runs down around a solid, as the solid sank through it; but it lies on ice.
  if (is_fluid(lexicon, above)) return has_trait(lexicon, below, Trait::liquid);
  return is_solid(lexicon, below);
}

bool stops_sol(const Lexicon& lexicon, const Thing& thing) {
  return thing.size != Size::small && (is_solid(lexicon, thing) || is_fluid(lexicon, thing));
}

}  // namespace rephrased
