// Nothing is ever lost: water, a fall or a crush carries Sol back to where he last stood dry.
#pragma once

#include "world/sol/space.hpp"
#include "world/world.hpp"

namespace rephrased {

// Below this he has fallen out of the level.
inline constexpr int lowest_fall = -1600;

// Remembers dry ground, and starts a rescue when he needs one.
void watch_footing(const Scope& scope);

// Whether he stands on something that the next sample will carry him off.
bool is_sinking(const Rules& rules, const World& world);

// On water, with no shore to be carried to. He stays in that cell, or steps out of it onto a floor.
bool is_afloat(const Rules& rules, const World& world);

void rescue_sol(const Scope& scope, event::Rescued::From from);

// One tick of the flight back.
void carry_sol(const Scope& scope);

}  // namespace rephrased
