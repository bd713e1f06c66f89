// Slides a thing along its facing; or steps it toward the nearest thing of a noun, and stops it beside that.
#include <cstdlib>

#include "world/things/matter.hpp"
#include "world/verbs/native.hpp"

namespace rephrased {

namespace {

// Above this many, looking round is quicker than asking each.
constexpr int few_targets = 48;

class FileWatcher {
public:
  FileWatcher(const Scope& scope, ThingId seeker, WordId noun)
      : scope_(scope), seeker_(seeker), from_(scope.thing(seeker).cell), noun_(noun) {}

  // In a tie, the first in the level.
  ThingId nearest() {
    const Things& things = scope_.world.things;
    if (things.count_named(noun_) <= few_targets) {
      for (const ThingId id : things.named(noun_)) consider(id);
    } else if (!is_all_hidden()) {
      const Ground& ground = scope_.rules.level.ground;
      for (int ring = 0; best_.second == ThingId::none && ring < ground.width() + ground.depth(); ++ring)
        look_round(ring);
    }
    return best_.second;
  }

private:
  // Whatever hides one thing of a noun hides them all.
  bool is_all_hidden() const {
    const Thing& first = scope_.thing(*scope_.world.things.named(noun_));
    return has_power_over(first, Power::hidden, scope_.thing(seeker_).noun);
  }

  void look_round(int ring) {
    for (int x = -ring; x <= ring; ++x) {
      for (const int y : {std::abs(x) - ring, ring - std::abs(x)}) {
        for (const ThingId id : scope_.world.things.in_cell(from_ + Cell{x, y})) consider(id);
      }
    }
  }

  void consider(ThingId id) {
    const Thing& thing = scope_.thing(id);
    if (id == seeker_ || thing.noun != noun_ || !is_present(thing) || thing.has(Trait::bodiless)) return;
    if (has_power_over(thing, Power::hidden, scope_.thing(seeker_).noun)) return;
    const std::pair found(steps_between(from_, thing.cell), id);
    if (best_.second == ThingId::none || found < best_) best_ = found;
  }

  const Scope& scope_;
  ThingId seeker_;
  Cell from_;
  WordId noun_;
  std::pair<int, ThingId> best_{0, ThingId::none};
};

int sign_of(int value) {
  return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

class Seek final : public Behaviour {
public:
  Answer applied(const EffectHandle& handle) const override { return handle.lend(Power::steered); }

  void beat(Beat& beat, const EffectHandle& handle) const override {
    const Thing& thing = handle.thing();
    const int sense = thing.is(Power::reversed) ? -1 : 1;
    Wish wish{.thing = handle.id(),
              .side = ahead(thing.facing) * sense,
              .haste = haste_of(thing),
              .verb = handle.effect().verb};
    if (handle.effect().object == WordId::none) return beat.wish(wish);

    const ThingId target = FileWatcher(handle.scope(), handle.id(), handle.effect().object).nearest();
    if (target == ThingId::none) return beat.strain(handle.id(), wish.verb, Shrug::unseen);
    const Cell away = handle.scope().thing(target).cell - thing.cell;
    wish.side = {sign_of(away.x) * sense, 0};
    wish.other_side = {0, sign_of(away.y) * sense};
    if (std::abs(away.y) > std::abs(away.x)) std::swap(wish.side, wish.other_side);
    if (sense > 0) wish.until_beside = target;
    beat.wish(wish);
  }
};

}  // namespace

SharedBehaviour seek_behaviour() {
  return std::make_shared<Seek>();
}

}  // namespace rephrased
