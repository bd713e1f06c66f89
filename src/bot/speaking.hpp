// How the bot speaks a command: from world runes, stored words or drawing.
#pragma once

#include "bot/bot_input.hpp"

namespace rephrased {

// Where Sol stands can matter, so the second word is played from there whenever it can be.
void say(BotInput& input, WordId first, WordId second);

// Leaves that word waiting for a second, and no other.
void wake(BotInput& input, WordId word);

}  // namespace rephrased
