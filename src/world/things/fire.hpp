// Fire: what catches, how it spreads over the beat's signals, and how it burns out.
#pragma once

#include "world/sentences/effect_handle.hpp"
#include "world/things/beat.hpp"

namespace rephrased {

inline constexpr std::string_view heat_signal = "heat";
inline constexpr int burning_beats = 5;

// What heat would do to a thing: a status to set or clear, or the reason why nothing.
struct Scorch {
  Status status = Status::burning;
  bool on = true;
  Answer shrug;
};
Scorch scorch_of(const Matter& thing);

void feel_heat(const Scope& scope, ThingId id);
// One beat of a thing that burns, or has been put out.
void burn(Beat& beat, ThingId id);

}  // namespace rephrased
