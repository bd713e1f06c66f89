// A quarter turn clockwise. What can turn by itself keeps turning.
#include "world/verbs/native.hpp"

namespace rephrased {

namespace {

class Rotate final : public Behaviour {
public:
  Answer applied(const Grip& grip) const override {
    const Thing& thing = grip.thing();
    const Answer answer = grip.turn(thing.is(Power::reversed) ? -1 : 1);
    if (!answer && (thing.has(Trait::turns) || thing.has(Trait::counts))) grip.lend(Power::turning);
    return answer;
  }
};

}  // namespace

SharedBehaviour rotate_behaviour() {
  return std::make_shared<Rotate>();
}

}  // namespace rephrased
