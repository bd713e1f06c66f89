// Slows, hastens, reverses or stops a thing's motion. Stopping needs no motion: it forbids all to come.
#include "world/nature.hpp"
#include "world/verbs/native.hpp"

namespace rephrased {

namespace {

class Pace final : public Behaviour {
public:
  explicit Pace(Power power) : power_(power) {}

  Answer applied(const Grip& grip) const override {
    if (power_ != Power::stopped && !has_motion(grip.thing())) return Shrug::still;
    return grip.lend(power_);
  }

private:
  Power power_;
};

}  // namespace

SharedBehaviour pace_behaviour(Power power) {
  return std::make_shared<Pace>(power);
}

}  // namespace rephrased
