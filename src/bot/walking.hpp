// How the bot gets about, and uses what Sol's hand can reach.
#pragma once

#include "bot/bot_input.hpp"
#include "solver/walking/reach.hpp"
#include "solver/walking/timed_route.hpp"
#include "world/sol/hand.hpp"

namespace rephrased {

// Closes whatever is open, and waits until Sol can walk.
void get_ready(BotInput& input);

// These return whether there was a safe way.
bool walk_to(BotInput& input, const Destination& is_end);
// Off the nearest edge, to be carried back to dry ground.
bool plunge(BotInput& input);
bool go_and_use(BotInput& input, const Wanted& is_wanted);

}  // namespace rephrased
