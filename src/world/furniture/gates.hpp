// Gates, and the plates, sun-locks, lock slots, listeners, wheels and devices that they wait for.
#pragma once

#include "world/things/beams.hpp"

namespace rephrased {

// `beams` are the world's, and are needed only for a sun-lock.
bool is_satisfied(const Rules& rules, const World& world, Link link, std::span<const Beam> beams);

// Opens each gate whose links are all satisfied, and shuts the rest as soon as nothing is in their way.
void work_gates(const Scope& scope);

// Tells the listeners what a wave has said.
void tell_listeners(const Scope& scope, const Wave& wave);

// Whether he stands in an open gate that would shut if it could.
bool is_sol_holding_a_gate(const Rules& rules, const World& world);

}  // namespace rephrased
