// The game's only clock is a count of ticks.
#pragma once

namespace rephrased {

inline constexpr int ticks_per_second = 60;
inline constexpr float seconds_per_tick = 1.0F / ticks_per_second;

// The nearest whole number of ticks, for durations that are not negative.
constexpr int to_ticks(double seconds) {
  return (static_cast<int>(seconds * 2 * ticks_per_second) + 1) / 2;
}

}  // namespace rephrased
