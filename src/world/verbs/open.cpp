// Swings what opens, unless it is broken.
#include "world/matter.hpp"
#include "world/verbs/native.hpp"

namespace rephrased {
namespace {

class Open final : public Behaviour {
public:
  std::optional<Shrug> applied(const Scope& scope, ThingId id, Effect& effect) const override {
    const Thing& thing = scope.thing(id);
    if (!has_trait(scope.rules.lexicon, thing, Trait::opens)) return Shrug::unfit;
    if (thing.is(Status::broken)) return Shrug::broken;
    return mark(scope, id, effect, Status::open);
  }
};

}  // namespace

const Behaviour& open_behaviour() {
  static const Open behaviour;
  return behaviour;
}

}  // namespace rephrased
