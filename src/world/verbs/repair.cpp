// Mends what is broken, and a mended light shines again.
#include "world/matter.hpp"
#include "world/verbs/native.hpp"

namespace rephrased {
namespace {

class Repair final : public Behaviour {
public:
  std::optional<Shrug> applied(const Scope& scope, ThingId id, Effect& effect) const override {
    if (const auto shrug = mark(scope, id, effect, Status::broken, false)) return shrug;
    if (has_trait(scope.rules.lexicon, scope.thing(id), Trait::shines)) mark(scope, id, effect, Status::lit);
    return std::nullopt;
  }
};

}  // namespace

const Behaviour& repair_behaviour() {
  static const Repair behaviour;
  return behaviour;
}

}  // namespace rephrased
