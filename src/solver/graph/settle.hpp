// Plays a world on until the player has control again. Ticks are stepped only while Sol is off his feet.
#pragma once

#include <vector>

#include "solver/budget.hpp"
#include "solver/graph/bystanders.hpp"
#include "world/world.hpp"

namespace rephrased {

// Returns how many beats he watched on his feet, or nothing if control never came back. `in_mid_air` gets the
// world at each beat at which he could have steered.
// A budget is charged, and may throw.
std::optional<int> settle(const Scope& scope, Budget* budget = nullptr,
                          std::vector<World>* in_mid_air = nullptr, Bystanders* bystanders = nullptr);

// All that the wave does, in one stride.
void finish_wave(const Scope& scope);

void put_in_the_air(Sol& sol);

// He is out of the way of all that moves, and of all that a device then sets off.
void pass_beat_in_the_air(const Scope& scope, Budget& budget);

// Puts all to sleep if the next beat would change nothing, and otherwise leaves the world as it is.
void sleep_if_still(const Rules& rules, World& world);

}  // namespace rephrased
