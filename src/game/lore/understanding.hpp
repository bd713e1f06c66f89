// A word is understood once Sol has seen a sentence with it change something.
#pragma once

#include "game/modes/mode_context.hpp"

namespace rephrased {

// Call with each of the world's events.
void understand_from(ModeContext& context, const Event& event);

}  // namespace rephrased
