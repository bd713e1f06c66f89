// Sol's running, jumping and falling, a tick at a time.
#pragma once

#include "world/world.hpp"

namespace rephrased {

inline constexpr int run_speed = 66;

// In millimetres.
int tallness_of_sol(const Scope& scope);

// The most that he can be above where he lost his floor, that many ticks later or after.
int highest_after(int ticks);

// Stands him at the centre of that cell, at rest.
void place_sol(Sol& sol, Footing footing);

void move_sol(const Scope& scope, const Intent& intent);

// What he stands on has gone this far. He goes with it, unless something is in his way.
void ride_with(const Scope& scope, Footing by);

// Keeps the thing that stands for Sol where he last had a floor, for sentences, seekers and plates to find.
void follow_sol(const Scope& scope);

// After things have changed: one that now fills his space lifts him onto itself, or sends him to safety.
void make_room_for_sol(const Scope& scope);

}  // namespace rephrased
