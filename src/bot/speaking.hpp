// How the bot speaks a command: from world runes, stored words or drawing.
#pragma once

#include "bot/hands.hpp"

namespace rephrased {

// Where Sol stands can matter, so the second word is played from there whenever it can be.
void say(Hands& hands, WordId first, WordId second);

// Leaves that word waiting for a second, and no other.
void wake(Hands& hands, WordId word);

}  // namespace rephrased
