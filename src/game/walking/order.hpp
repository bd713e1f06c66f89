// What a click asks of Sol, and where he must stand to do it.
#pragma once

#include "solver/walking/reach.hpp"

namespace rephrased {

struct Order {
  enum class Kind : std::uint8_t {
    walk,      // To `place`, or onto `thing` wherever that has got to.
    approach,  // To the side of `thing`.
    use,       // This and the next two have a `fixture`.
    split,
    drop,
    interact,  // At `place`, with a doorway, an orb, a memory or a goal that is won.
    plunge,    // Off the edge at `place`, to be carried back.
  };

  Kind kind = Kind::walk;
  Footing place;
  ThingId thing = ThingId::none;
  std::optional<Fixture> fixture;
  bool must_return = false;  // He does it only from where he could walk back.

  bool wants(const Offer& offer) const;
  bool can_be_done_from(const Rules& rules, const World& world, Footing footing) const;
  friend bool operator==(const Order&, const Order&) = default;
};

}  // namespace rephrased
