// What a click would do where the pointer is, and the way that Sol would take.
#pragma once

#include "game/walking/order.hpp"
#include "input/raw_event.hpp"

namespace rephrased {

class VisitView;

struct Prospect {
  enum class Way : std::uint8_t {
    open,
    one_way,
    not_now,  // Things are moving, and a click may find a way by waiting.
    none,
  };

  Order order;
  Order other_order;  // Of the right button.
  Way way = Way::none;
  Route route;
  std::uint64_t occasion = 0;  // A hash of all that the rest follows from.
};

// Nothing unless the mouse is in use, and over the level. `before` is kept if it still holds.
std::optional<Prospect> prospect_of(const VisitView& visit, std::optional<Prospect> before);

}  // namespace rephrased
