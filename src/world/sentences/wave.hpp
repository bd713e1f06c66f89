// A sentence travels as a wave, and each thing obeys as the wave reaches it.
#pragma once

#include "world/world.hpp"

namespace rephrased {

// Who has changed the sentences. Only what Sol does is a move.
enum class Author : std::uint8_t { sol, device, thing };

// Puts these laws and this held command in force, and sends `wave` from its origin to every thing that the
// change concerns. Sol watches.
void launch_wave(const Scope& scope, Wave wave, std::vector<Sentence> laws, std::optional<Sentence> held,
                 Author author = Author::sol);
// The same with no ring, and no stop to anything.
void change_laws_at_once(const Scope& scope, Point origin, std::vector<Sentence> laws);

void advance_wave(const Scope& scope);

}  // namespace rephrased
