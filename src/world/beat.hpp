// The beat: things that are awake obey their effects and fall, each by at most one cell.
#pragma once

#include <set>

#include "world/world.hpp"

namespace rephrased {

// One beat in progress, as a verb's per-beat hook sees it.
class Beat {
public:
  explicit Beat(const Scope& scope) : scope_(scope) {}

  const Scope& scope() const { return scope_; }
  bool has_moved(ThingId id) const { return moved_.contains(id); }

  // Raises a thing one metre with all that rests on it, if none of them has moved yet.
  void lift(ThingId id);

  // Lowers a thing one metre, if nothing holds it up.
  void drop(ThingId id);

private:
  void shift(ThingId id, int rise);

  Scope scope_;
  std::set<ThingId> moved_;
};

void run_beat(const Scope& scope);

}  // namespace rephrased
