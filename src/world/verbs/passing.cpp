// A thing is there for eight beats and gone for eight. On a clock, time passes.
#include "world/verbs/native.hpp"

namespace rephrased {

namespace {

class Passing final : public Behaviour {
public:
  Answer applied(const EffectHandle& handle) const override {
    return handle.lend(handle.thing().has(Trait::counts) ? Power::turning : Power::flickering);
  }

  void beat(Beat& /*beat*/, const EffectHandle& handle) const override {
    constexpr int beats = 8;
    if (!handle.effect().lent.has(Power::flickering) || handle.thing().is(Power::stopped)) return;
    // It counts on even with no room to come back, and so keeps time with the rest.
    const int count = (handle.effect().count + 1) % (2 * beats);
    handle.set_count(count);
    if (!handle.lend(Power::absent, count >= beats)) handle.scope().raise(event::Flickered{handle.id()});
    handle.scope().world.things.wake(handle.id());
  }
};

}  // namespace

SharedBehaviour passing_behaviour() {
  return std::make_shared<Passing>();
}

}  // namespace rephrased
