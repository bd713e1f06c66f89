// Beams of light. They are no part of the world's value, but follow from it.
#pragma once

#include <vector>

#include "world/world.hpp"

namespace rephrased {

// A straight run, level or downward, between the middles of two metre cubes.
struct Beam {
  Footing from;
  Footing last;             // The last cube that it passes through; `from` if it passes through none.
  Cell way;                 // Zero for straight down.
  bool is_stopped = false;  // Otherwise it leaves the level.

  bool passes(Footing place) const;
};

std::vector<Beam> trace_beams(const Rules& rules, const World& world);

bool casts_beams(const Matter& thing);

}  // namespace rephrased
