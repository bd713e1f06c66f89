// The two lists that a player chooses from: known glyphs to trace, and the pause menu.
// Each returns where its items are, for the pointer.
#pragma once

#include "game/game.hpp"
#include "ui/page.hpp"

namespace rephrased {

std::vector<Box> draw_picker(const Page& page, const Game& game, const Chooser& picker);
std::vector<Box> draw_pause_menu(const Page& page, const Game& game);

}  // namespace rephrased
