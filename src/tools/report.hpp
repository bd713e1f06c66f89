// What the command line prints, as JSON. docs/commands.md describes each.
#pragma once

#include "game/game.hpp"
#include "tools/bench.hpp"

namespace rephrased {

std::string report_state(const Game& game);
std::string report_campaign(const Content& content);

std::string report_figures(const Figures& figures);

}  // namespace rephrased
