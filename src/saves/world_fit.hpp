// Whether a world from a file is one that these rules can step: a checksum shows only that it is undamaged.
#pragma once

#include "world/world.hpp"

namespace rephrased {

// `start` is the level's own checkpoint.
bool fits(const Rules& rules, const World& start, const World& world);

}  // namespace rephrased
