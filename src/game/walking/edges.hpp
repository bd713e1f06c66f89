// The edges that walking keeps Sol from.
#pragma once

#include "base/enums.hpp"
#include "world/sol/walking.hpp"

namespace rephrased {

enum class Verge : std::uint8_t {
  brink,  // Beyond it he would be carried back.
  drop,   // He could not climb back.
};

// Whether the same kind of stride leads straight back.
bool can_retrace(const Rules& rules, const World& world, const Stride& stride);

struct GuardedPush {
  Heading move;
  bool is_held = false;  // He is at an edge, and pushing at it.
};

// The push, less whatever would take him over such an edge. Corners are round, so he slides past them.
GuardedPush keep_from(EnumSet<Verge> verges, const Rules& rules, const World& world, Heading push);

}  // namespace rephrased
