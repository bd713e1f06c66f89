// Holds a thing, with its load, two metres above where it lay. Sol gets a perch, which he may step off.
#include <algorithm>

#include "world/things/room.hpp"
#include "world/verbs/native.hpp"

namespace rephrased {

namespace {

class Float final : public Behaviour {
public:
  Answer applied(const EffectHandle& handle) const override {
    constexpr int rise = 2;
    const Thing& thing = handle.thing();
    if (thing.has(Trait::bodiless)) return Shrug::unfit;
    if (thing.is(Power::stopped)) return Shrug::stopped;
    if (thing.has(Trait::player)) handle.scope().world.sol.perch = place_of(thing);
    hold_at(handle, static_cast<std::int8_t>(std::min(thing.height + rise, sky_height)));
    return std::nullopt;
  }

  void removed(const EffectHandle& handle) const override {
    if (handle.thing().has(Trait::player)) handle.scope().world.sol.perch.reset();
    hold_at(handle, std::nullopt);
  }

  void beat(Beat& beat, const EffectHandle& handle) const override {
    const Thing& thing = handle.thing();
    const std::optional<Footing>& perch = handle.scope().world.sol.perch;
    const int height = thing.has(Trait::player) && perch ? perch->height : thing.height;
    if (height < thing.hover && !beat.has_moved(handle.id()) && !beat.lift(handle.id()))
      beat.strain(handle.id(), handle.effect().verb);
  }

private:
  static void hold_at(const EffectHandle& handle, std::optional<std::int8_t> height) {
    handle.scope().world.things.edit(handle.id()).hover = height;
    stir(handle.scope(), handle.id());
  }
};

}  // namespace

SharedBehaviour float_behaviour() {
  return std::make_shared<Float>();
}

}  // namespace rephrased
