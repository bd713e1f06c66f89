// A press of Hint, and the answer when it comes.
#pragma once

#include "game/modes/mode_context.hpp"

namespace rephrased {

void ask_for_hint(ModeContext& context);
// Call each tick.
void listen_for_hint(ModeContext& context);

// The rules that it would have shown, if it is a lesson.
std::optional<Hint> lesson_of(const LevelFile& skipped);

}  // namespace rephrased
