// A sentence travels as a wave, and each thing obeys as the wave reaches it.
#pragma once

#include <set>

#include "world/world.hpp"

namespace rephrased {

// Sends `wave` from its origin to every thing that carries one of the nouns, and sets Sol watching.
void launch_wave(const Scope& scope, Wave wave, const std::set<WordId>& nouns);

void advance_wave(const Scope& scope);

}  // namespace rephrased
