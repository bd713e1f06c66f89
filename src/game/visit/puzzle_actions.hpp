// What any mode may do to the puzzle, with all that follows for the notebook, hints and showcases.
#pragma once

#include "game/modes/mode_context.hpp"

namespace rephrased {

void step_world(ModeContext& context, Intent intent);
void go_back(ModeContext& context, bool to_checkpoint);
void redo(ModeContext& context);
void meet(Notebook& notebook, WordId word, Notices& notices);

}  // namespace rephrased
