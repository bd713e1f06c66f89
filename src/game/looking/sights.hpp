// What there is to look at in a level.
#pragma once

#include <vector>

#include "input/raw_event.hpp"
#include "world/world.hpp"

namespace rephrased {

class VisitView;

struct Sight {
  // From `goal` on, each has its text under "sight".
  enum class Kind : std::uint8_t { thing, fixture, goal, gate, plate, sun_lock, listener, bell, orb };

  Kind kind = Kind::thing;
  Footing place;
  int index = 0;  // Into the world's things, the rules' fixtures, or the level's list of that kind.

  friend bool operator==(const Sight&, const Sight&) = default;
};

// Whether Sol can see it.
bool is_in_sight(const Rules& rules, const World& world, ThingId id);

// A stretch of water or ice that is all alike counts once.
std::vector<Sight> sights_in(const VisitView& visit);
std::optional<Sight> sight_under(const VisitView& visit, const raw::Pointer& pointer);

}  // namespace rephrased
