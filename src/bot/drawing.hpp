// How the bot draws: on the floor by whichever socket scheme is set, or on the tablet.
#pragma once

#include "bot/bot_input.hpp"

namespace rephrased {

// On the open floor: turns the body, rides these strokes, and submits them.
void ink_and_submit(BotInput& input, const Strokes& drawing, int turn);

// On the open tablet: switches each of these strokes.
void toggle_on_tablet(BotInput& input, const Strokes& pattern);

// Opens Mind Drawing, draws the word, and closes it again.
void draw_word(BotInput& input, WordId word);

}  // namespace rephrased
