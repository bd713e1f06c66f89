// The order in which to ride a glyph's strokes, for ghosts, fluent words and the bot.
#pragma once

#include <vector>

#include "glyph/pen.hpp"

namespace rephrased {

// Rides each stroke once, with the fewest socket moves between them. At most 17 strokes.
std::vector<Ride> order_strokes(const Strokes& glyph, Socket start);

}  // namespace rephrased
