// A quarter turn clockwise. What can turn by itself keeps turning.
#include "world/verbs/native.hpp"

namespace rephrased {

namespace {

class Rotate final : public Behaviour {
public:
  Answer applied(const EffectHandle& handle) const override {
    const Thing& thing = handle.thing();
    const Answer answer = handle.turn(thing.is(Power::reversed) ? -1 : 1);
    if (!answer && (thing.has(Trait::turns) || thing.has(Trait::counts))) handle.lend(Power::turning);
    return answer;
  }
};

}  // namespace

SharedBehaviour rotate_behaviour() {
  return std::make_shared<Rotate>();
}

}  // namespace rephrased
