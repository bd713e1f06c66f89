// When Sol's mere presence matters.
#pragma once

#include "world/world.hpp"

namespace rephrased {

// Whether his every step can change the world: he presses plates, shines, is sought or is feared.
bool is_sol_felt(const Rules& rules, const World& world);

// Whether a script acts on the thing each time that it is woken, as it is when Sol comes by.
bool may_notice_sol(const Rules& rules, const Thing& thing);

bool may_any_notice_sol(const Rules& rules, const World& world);

}  // namespace rephrased
