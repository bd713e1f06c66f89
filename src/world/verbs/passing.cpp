// A thing is there for eight beats and gone for eight. On a clock, time passes.
#include "world/verbs/native.hpp"

namespace rephrased {

namespace {

class Passing final : public Behaviour {
public:
  Answer applied(const Grip& grip) const override {
    return grip.lend(grip.thing().has(Trait::counts) ? Power::turning : Power::flickering);
  }

  void beat(Beat& /*beat*/, const Grip& grip) const override {
    constexpr int beats = 8;
    if (!grip.effect().lent.has(Power::flickering) || grip.thing().is(Power::stopped)) return;
    // It counts on even with no room to come back, and so keeps time with the rest.
    const int count = (grip.effect().count + 1) % (2 * beats);
    grip.set_count(count);
    if (!grip.lend(Power::absent, count >= beats)) grip.scope().raise(event::Flickered{grip.id()});
    grip.scope().world.things.wake(grip.id());
  }
};

}  // namespace

SharedBehaviour passing_behaviour() {
  return std::make_shared<Passing>();
}

}  // namespace rephrased
