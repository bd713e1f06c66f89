// The list of glyphs to trace. It stays above `foot`, and returns where each that shows can be clicked.
#pragma once

#include "game/game.hpp"
#include "ui/page.hpp"

namespace rephrased {

std::vector<Target> draw_picker(const Page& page, const Game& game, const Chooser& picker, float foot);

}  // namespace rephrased
