// A sentence travels as a wave, and each thing obeys as the wave reaches it.
#pragma once

#include "world/world.hpp"

namespace rephrased {

// Puts these laws and this held command in force, and sends `wave` from its origin to every thing that the
// change concerns. Sol watches.
void launch_wave(const Scope& scope, Wave wave, std::vector<Sentence> laws, std::optional<Sentence> held);

void advance_wave(const Scope& scope);

}  // namespace rephrased
