// Does to a thing what a fire beside it would.
#include "world/fire.hpp"
#include "world/verbs/native.hpp"

namespace rephrased {

namespace {

class Burn final : public Behaviour {
public:
  Answer applied(const Grip& grip) const override {
    const Scorch scorch = scorch_of(grip.thing());
    return scorch.shrug ? scorch.shrug : grip.mark(scorch.status, scorch.on);
  }
};

}  // namespace

SharedBehaviour burn_behaviour() {
  return std::make_shared<Burn>();
}

}  // namespace rephrased
