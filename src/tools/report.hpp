// What the command line prints, as JSON. docs/commands.md describes each.
#pragma once

#include "bot/plan_player.hpp"
#include "game/game.hpp"

namespace rephrased {

std::string report_state(const Game& game);
std::string report_campaign(const Content& content);

std::string report_words(const Content& content);
std::string report_figures(std::span<const std::pair<std::string, double>> figures);

std::string report_solution(const Solution& solution);

}  // namespace rephrased
