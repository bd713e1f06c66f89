// The moment in which the curtain falls, between choosing to leave and leaving.
#pragma once

#include "base/ticks.hpp"
#include "content/levels/level_file.hpp"
#include "game/modes/walk_mode.hpp"

namespace rephrased {

inline constexpr int leaving_ticks = to_ticks(0.6);

enum class Departure : std::uint8_t { next_level, by_map, palace, ending };

struct Trip {
  Departure kind = Departure::next_level;
  SharedLevel to;  // Null for into the palace or out of it.
};

class DepartureMode : public WalkMode {
public:
  explicit DepartureMode(Trip trip) : trip_(std::move(trip)) {}

  const Trip& trip() const { return trip_; }

  static Prompts prompts(const VisitView& /*visit*/) { return {}; }
  void tick(ModeContext& context);

private:
  Trip trip_;
  int ticks_left_ = leaving_ticks;
};

}  // namespace rephrased
