// Validates levels beyond what reading them shows.
#pragma once

#include "content/content.hpp"
#include "world/world.hpp"

namespace rephrased {

// If the level gives a solution, the bot must win with it.
void check_solution(const Content& content, const SharedLevel& level, Faults& faults);

// A campaign level's id, a level file, or a folder of them. Returns how many levels were read.
int check_levels(const Content& content, const std::string& name, Faults& faults);

// Where and why each verb's script failed in this world.
void note_stopped_scripts(const World& world, Faults& faults, bool as_warnings);

// Whether a folder is laid out like the game's content.
bool is_mod(const Path& folder);

}  // namespace rephrased
