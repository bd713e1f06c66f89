// How the bot draws: on the floor by whichever socket scheme is set, or on the tablet.
#pragma once

#include "bot/hands.hpp"

namespace rephrased {

// On the open floor: turns the body, rides these strokes, and submits them.
void ink_and_submit(Hands& hands, const Strokes& drawing, int turn);

// On the open tablet: switches each of these strokes.
void toggle_on_tablet(Hands& hands, const Strokes& pattern);

// Opens Mind Drawing, draws the word, and closes it again.
void draw_word(Hands& hands, WordId word);

}  // namespace rephrased
