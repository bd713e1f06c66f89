// What the command line prints, as JSON. docs/commands.md describes both.
#pragma once

#include "game/game.hpp"

namespace rephrased {

std::string report_state(const Game& game);
std::string report_campaign(const Content& content);

}  // namespace rephrased
