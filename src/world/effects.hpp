// The one executor: keeps each thing's effects in step with the laws and commands about it.
#pragma once

#include "world/beat.hpp"

namespace rephrased {

// Takes back what no longer stands, applies what newly does, and then the command just spoken, if any.
void obey(const Scope& scope, ThingId id, const std::optional<Sentence>& command);

// Runs a thing's per-beat hooks, and tries again whatever was waiting for a change or for room.
void beat_effects(Beat& beat, ThingId id);

}  // namespace rephrased
