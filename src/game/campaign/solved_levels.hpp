// Which levels a save has won, and which it has a puzzle in progress for. Both are ids, in the order of play.
#pragma once

#include "game/game.hpp"

namespace rephrased {

// In the story or the pack that is being played.
std::vector<std::string> solved_levels(const Game& game);
// Those that would be resumed, of the open story and of every pack.
std::vector<std::string> unfinished_levels(const Game& game);

}  // namespace rephrased
