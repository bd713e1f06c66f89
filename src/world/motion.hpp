// Sol's running, jumping and falling, a tick at a time.
#pragma once

#include "world/world.hpp"

namespace rephrased {

inline constexpr int sol_tallness = 1100;
inline constexpr int run_speed = 66;

// Stands him at the centre of that cell, at rest.
void place_sol(Sol& sol, Footing footing);

void move_sol(const Scope& scope, const Intent& intent);

// After things have changed: one that now fills his space lifts him onto itself, or sends him to safety.
void make_room_for_sol(const Scope& scope);

}  // namespace rephrased
