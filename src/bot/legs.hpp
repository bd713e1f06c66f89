// How the bot gets about, and uses what Sol's hand can reach.
#pragma once

#include "bot/hands.hpp"
#include "solver/reach.hpp"
#include "world/hand.hpp"

namespace rephrased {

// Closes whatever is open, and waits until Sol can walk.
void get_ready(Hands& hands);

// Both return whether there was a safe way.
bool walk_to(Hands& hands, const std::function<bool(Footing)>& is_end);
bool go_and_use(Hands& hands, const Wanted& is_wanted);

}  // namespace rephrased
