// What the solver and the bot can show of a level.
#pragma once

#include "content/content.hpp"

namespace rephrased {

// It can be won by real input, also with each timed step two seconds late, and not without any word of
// `needs`. A level that is too large to search gets a warning, unless it claims to need a word.
void prove(const Content& content, const SharedLevel& level, Faults& faults);

}  // namespace rephrased
