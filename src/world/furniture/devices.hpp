// Devices: things with a state machine, which react to the effects that reach them and never to slots.
#pragma once

#include "world/sentences/effect_handle.hpp"
#include "world/things/beat.hpp"

namespace rephrased {

// Whether the thing is a device with a use of its own for the verb, which then does nothing else to it.
bool is_device_verb(const Rules& rules, ThingId id, WordId verb);
Answer work_device(const Scope& scope, ThingId id, WordId verb);

// One beat of a device's timer, or of its waiting on another.
void run_device(Beat& beat, ThingId id);

// The word that a rune or a stone has at the start: none, if its device has yet to create it.
WordId first_word_of(const Level& level, const PlacedWord& placed);

}  // namespace rephrased
