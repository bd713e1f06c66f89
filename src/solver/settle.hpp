// Plays a world on until the player has control again. Ticks are stepped only while Sol is off his feet.
#pragma once

#include <vector>

#include "world/world.hpp"

namespace rephrased {

// Returns whether control came back. `in_mid_air` gets the world at each beat at which he could have steered.
bool settle(const Scope& scope, std::vector<World>* in_mid_air = nullptr);

// Puts all to sleep if the next beat would change nothing, and otherwise leaves the world as it is.
void doze(const Rules& rules, World& world);

}  // namespace rephrased
