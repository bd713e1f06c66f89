// How the bot gets about, and uses what Sol's hand can reach.
#pragma once

#include "bot/hands.hpp"
#include "world/hand.hpp"

namespace rephrased {

using Wanted = std::function<bool(const Offer&)>;

// Closes whatever is open, and waits until Sol can walk.
void get_ready(Hands& hands);

// Both return whether there was a safe way.
bool walk_to(Hands& hands, const std::function<bool(Footing)>& is_end);
bool go_and_use(Hands& hands, const Wanted& is_wanted);

// The way to face, standing there, for Interact to give a wanted offer.
std::optional<Heading> facing_for(const Hands& hands, Footing footing, const Wanted& is_wanted);

}  // namespace rephrased
