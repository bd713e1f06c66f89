#include "game/walking/order.hpp"

#include "world/sol/space.hpp"
#include "world/things/matter.hpp"

namespace rephrased {

bool Order::wants(const Offer& offer) const {
  if (kind == Kind::drop) return offer.use == Use::drop;
  return offer.fixture == fixture && (offer.use == Use::split) == (kind == Kind::split);
}

bool Order::can_be_done_from(const Rules& rules, const World& world, Footing footing) const {
  if (kind == Kind::plunge) {
    return steps_between(footing.cell, place.cell) == 1 &&
           is_clear(rules, world, place.cell, footing.height, footing.height + headroom(rules, world)) &&
           !surface_below(rules, world, {place.cell, footing.height}).bears();
  }
  if (kind == Kind::drop || fixture) {
    const bool is_near =
        kind == Kind::drop || steps_between(footing.cell, place_of(rules, world, *fixture).cell) <= 1;
    return is_near && facing_for(rules, world, footing, [this](const Offer& offer) { return wants(offer); });
  }
  if (thing == ThingId::none)
    return kind == Kind::approach
               ? steps_between(footing.cell, place.cell) == 1 && std::abs(footing.height - place.height) <= 1
               : footing == place;
  const Thing& target = world.things[thing];
  return kind == Kind::walk ? footing == Footing{target.cell, top_of(target)}
                            : steps_between(footing.cell, target.cell) == 1 &&
                                  fills(target, footing.height - 1, footing.height + 1);
}

}  // namespace rephrased
