// Holds a thing, with its load, two metres above where it lay.
#include "world/verbs/native.hpp"

namespace rephrased {
namespace {

class Float final : public Behaviour {
public:
  std::optional<Shrug> applied(const Scope& scope, ThingId id, Effect& /*effect*/) const override {
    constexpr int rise = 2;
    hold_at(scope, id, scope.thing(id).height + rise);
    return std::nullopt;
  }

  void removed(const Scope& scope, ThingId id, const Effect& /*effect*/) const override {
    hold_at(scope, id, std::nullopt);
  }

  void beat(Beat& beat, ThingId id, const Effect& /*effect*/) const override {
    const Thing& thing = beat.scope().thing(id);
    if (thing.height < thing.hover) beat.lift(id);
  }

private:
  static void hold_at(const Scope& scope, ThingId id, std::optional<int> height) {
    scope.world.things.edit(id).hover = height;
    scope.world.things.wake_cell(scope.thing(id).cell);
  }
};

}  // namespace

const Behaviour& float_behaviour() {
  static const Float behaviour;
  return behaviour;
}

}  // namespace rephrased
