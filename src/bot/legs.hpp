// How the bot gets about, and uses what Sol's hand can reach.
#pragma once

#include "bot/hands.hpp"
#include "solver/reach.hpp"
#include "solver/scout.hpp"
#include "world/hand.hpp"

namespace rephrased {

// Closes whatever is open, and waits until Sol can walk.
void get_ready(Hands& hands);

// These return whether there was a safe way.
bool walk_to(Hands& hands, const Destination& is_end);
// Off the nearest edge, to be carried back to dry ground.
bool plunge(Hands& hands);
bool go_and_use(Hands& hands, const Wanted& is_wanted);

}  // namespace rephrased
