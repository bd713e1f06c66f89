// Commands: woken and drawn words meet here, and a verb with a noun is spoken.
#pragma once

#include "world/world.hpp"

namespace rephrased {

// Whether the level answers to this word when it is drawn.
bool is_heard(const Rules& rules, const World& world, WordId word);

// A first word waits; the same again cancels it; one of the other class completes the command.
void play_word(const Scope& scope, Spoken word);

}  // namespace rephrased
