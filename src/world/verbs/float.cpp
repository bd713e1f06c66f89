// Holds a thing, with its load, two metres above where it lay. Sol gets a perch, which he may step off.
#include <algorithm>

#include "world/room.hpp"
#include "world/verbs/native.hpp"

namespace rephrased {

namespace {

class Float final : public Behaviour {
public:
  Answer applied(const Grip& grip) const override {
    constexpr int rise = 2;
    const Thing& thing = grip.thing();
    if (thing.has(Trait::bodiless)) return Shrug::unfit;
    if (thing.is(Power::stopped)) return Shrug::stopped;
    if (thing.has(Trait::player)) grip.scope().world.sol.perch = place_of(thing);
    hold_at(grip, static_cast<std::int8_t>(std::min(thing.height + rise, sky_height)));
    return std::nullopt;
  }

  void removed(const Grip& grip) const override {
    if (grip.thing().has(Trait::player)) grip.scope().world.sol.perch.reset();
    hold_at(grip, std::nullopt);
  }

  void beat(Beat& beat, const Grip& grip) const override {
    const Thing& thing = grip.thing();
    const std::optional<Footing>& perch = grip.scope().world.sol.perch;
    const int height = thing.has(Trait::player) && perch ? perch->height : thing.height;
    if (height < thing.hover && !beat.has_moved(grip.id()) && !beat.lift(grip.id()))
      beat.strain(grip.id(), grip.effect().verb);
  }

private:
  static void hold_at(const Grip& grip, std::optional<std::int8_t> height) {
    grip.scope().world.things.edit(grip.id()).hover = height;
    stir(grip.scope(), grip.id());
  }
};

}  // namespace

SharedBehaviour float_behaviour() {
  return std::make_shared<Float>();
}

}  // namespace rephrased
