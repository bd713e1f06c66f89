// The places that Sol may be carried back to. They are only places where he has stood, and they are forgotten
// once he can no longer walk there from dry ground, so being carried back undoes nothing.
#pragma once

#include "world/sol/space.hpp"
#include "world/world.hpp"

namespace rephrased {

// Ice, and whatever a sentence is holding or moving, may not be there to come back to.
bool is_dry_spot(const World& world, const Surface& surface);
bool is_dry_footing(const Rules& rules, const World& world, Footing footing);

// He stands on a dry spot now.
void remember_dry_spot(const Scope& scope);
// After he has moved or the floors have, once he has stopped watching.
void forget_lost_spots(const Scope& scope);

// Where he goes when nowhere else that he has stood is left.
Footing last_resort(const Rules& rules, const World& world);

// Chooses where he is carried to, and begins his history again there.
Point take_return_spot(const Scope& scope);

}  // namespace rephrased
