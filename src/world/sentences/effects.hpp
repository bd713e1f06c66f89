// The one executor: keeps each thing's noun and effects in step with the laws and commands about it.
#pragma once

#include "world/world.hpp"

namespace rephrased {

// A wave has reached the thing. Takes back what no longer stands, and applies what newly does.
// `cause` is the wave's, with its verbs already redefined.
void obey(const Scope& scope, ThingId id, const Utterance& cause);

// Tries again whatever was waiting for a change or for room.
void catch_up(const Scope& scope, ThingId id);

}  // namespace rephrased
