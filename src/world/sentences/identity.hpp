// Which noun a thing has: the one it was born with, followed through its age and the laws that say IS.
#pragma once

#include "world/world.hpp"

namespace rephrased {

// What it would be called at that age. The chain stops before any noun repeats.
WordId rightful_noun(const Rules& rules, const World& world, ThingId id, Age age);

// No thing becomes Sol, but in the ending, where a memory that is given his name goes back into him.
// Returns whether this one did.
bool join_sol(const Scope& scope, ThingId id);

// Gives it that noun, with its traits and its entry in the index, if it has room. Returns whether it had.
bool take_noun(const Scope& scope, ThingId id, WordId noun);

}  // namespace rephrased
