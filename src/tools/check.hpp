// Validates levels beyond what reading them shows.
#pragma once

#include "content/content.hpp"

namespace rephrased {

// If the level gives a solution, the bot must win with it.
void check_solution(const Content& content, const SharedLevel& level, Faults& faults);

// A campaign level's id, a level file, or a folder of them. Returns how many levels were read.
int check_levels(const Content& content, const std::string& name, Faults& faults);

}  // namespace rephrased
