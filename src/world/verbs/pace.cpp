// Slows, hastens, reverses or stops a thing's motion. Stopping needs no motion: it forbids all to come.
#include "world/things/nature.hpp"
#include "world/verbs/native.hpp"

namespace rephrased {

namespace {

class Pace final : public Behaviour {
public:
  explicit Pace(Power power) : power_(power) {}

  Answer applied(const EffectHandle& handle) const override {
    if (power_ != Power::stopped && !has_motion(handle.thing())) return Shrug::still;
    return handle.lend(power_);
  }

private:
  Power power_;
};

}  // namespace

SharedBehaviour pace_behaviour(Power power) {
  return std::make_shared<Pace>(power);
}

}  // namespace rephrased
