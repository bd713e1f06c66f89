// Freezes anything. A frozen liquid is solid, and bears weight.
#include "world/verbs/native.hpp"

namespace rephrased {
namespace {

class Freeze final : public Behaviour {
public:
  std::optional<Shrug> applied(const Scope& scope, ThingId id, Effect& effect) const override {
    return mark(scope, id, effect, Status::frozen);
  }
};

}  // namespace

const Behaviour& freeze_behaviour() {
  static const Freeze behaviour;
  return behaviour;
}

}  // namespace rephrased
