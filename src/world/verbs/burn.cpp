// Does to a thing what a fire beside it would.
#include "world/things/fire.hpp"
#include "world/verbs/native.hpp"

namespace rephrased {

namespace {

class Burn final : public Behaviour {
public:
  Answer applied(const EffectHandle& handle) const override {
    const Scorch scorch = scorch_of(handle.thing());
    return scorch.shrug ? scorch.shrug : handle.mark(scorch.status, scorch.on);
  }
};

}  // namespace

SharedBehaviour burn_behaviour() {
  return std::make_shared<Burn>();
}

}  // namespace rephrased
