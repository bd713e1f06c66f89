// What things do by themselves, which is all that TIME stands for: currents, wind, flight, counting, fire.
#pragma once

#include "world/things/beat.hpp"

namespace rephrased {

// A clock strikes once it has counted this many beats.
inline constexpr int full_count = 6;

void follow_nature(Beat& beat, ThingId id);

// The haste of what it does by itself: its own and time's together.
int own_haste(const Rules& rules, const World& world, ThingId id);
// Whether what it does by itself runs backward.
bool runs_backward(const Rules& rules, const World& world, ThingId id);
// The way that a current or a wind goes, if it is going.
std::optional<Cell> drift_of(const Rules& rules, const World& world, ThingId id);
// How many cells a wind reaches, counting its own and the one where it is stopped.
int reach_of_wind(const Rules& rules, const World& world, ThingId id, Cell way);

// By a sentence, a current or a wind.
bool is_turning(const Rules& rules, const World& world, ThingId id);
// Whether there is any motion in it for a sentence to slow, hasten or reverse.
bool has_motion(const Matter& thing);

}  // namespace rephrased
