// Where the water's return could take Sol, in a search. The rules keep one history of dry spots, which
// depends on where he has lingered, so a state keeps every footing outside his area that may be in it.
#pragma once

#include "solver/graph/floor_plan.hpp"
#include "solver/graph/state.hpp"

namespace rephrased {

// Nothing stands for an empty history.
using Shore = std::optional<Footing>;
using Shores = std::vector<Shore>;

class ShoreSets {
public:
  ShoreSets() { sets_.intern({}); }

  Shores operator[](Id id) const;

  // What `forget_lost_spots` may leave of these outside the area, while he is off dry ground. 0 for none.
  Id left_behind(const Rules& rules, const World& world, const Area& area, const Shores& shores);

private:
  Interner sets_;
  Ids packed_;
};

}  // namespace rephrased
