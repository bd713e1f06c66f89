#include "world/sentences/identity.hpp"

#include <algorithm>

#include "language/meaning.hpp"
#include "world/things/matter.hpp"
#include "world/things/room.hpp"

namespace rephrased {

WordId rightful_noun(const Rules& rules, const World& world, ThingId id, Age age) {
  const Lexicon& lexicon = rules.lexicon;
  const Thing& born = rules.birth_of(id).thing;
  WordId noun = born.noun;
  SmallVector<WordId, 4> passed;
  const auto goes_on_to = [&](WordId next) {
    if (next == WordId::none || next == noun || !lexicon[next].body || lexicon[next].body->is_unique())
      return false;
    if (std::ranges::count(passed, next) > 0) return false;
    passed.push_back(std::exchange(noun, next));
    return true;
  };
  while (id != rules.time) {
    const Body& body = *lexicon[noun].body;
    const WordId by_age = age == Age::young ? body.when_young
                          : age > born.age  ? body.when_grown
                                            : WordId::none;
    if (!goes_on_to(by_age) && !goes_on_to(renamed_by(lexicon, world.laws, noun))) break;
  }
  return noun;
}

bool take_noun(const Scope& scope, ThingId id, WordId noun) {
  const WordId old = scope.thing(id).noun;
  const bool fits = reshape(scope, id, [&](Matter& thing) {
    embody(scope.rules.lexicon, thing, noun);
    thing.homing = thing.has(Trait::recalls) && thing.cell != scope.rules.birth_of(id).thing.cell;
  });
  if (!fits) return false;
  scope.world.things.reindex(id, old);
  scope.world.changed_nouns |= noun_bit(old);
  stir(scope, id);
  scope.raise(event::Renamed{id, old});
  return true;
}

bool join_sol(const Scope& scope, ThingId id) {
  const Rules& rules = scope.rules;
  const WordId noun = scope.thing(id).noun;
  if (!rules.level.is_ending || !scope.thing(id).has(Trait::recalls) ||
      renamed_by(rules.lexicon, scope.world.laws, noun) != rules.birth_of(rules.sol).thing.noun)
    return false;
  scope.raise(event::Renamed{id, noun});
  take_away(scope, id);
  return true;
}

}  // namespace rephrased
