// The ways out of a level, and what else Interact would use there: the goal, doorways, orbs and memories.
#pragma once

#include "game/visit/visit_view.hpp"

namespace rephrased {

Standing standing_of(const VisitView& visit, const Doorway& doorway);
// Where it is now. Nothing, if it goes with a thing that is no door.
std::optional<Footing> place_of(const VisitView& visit, const Doorway& doorway);
// Whether a gate of this district still waits for more.
bool lacks_memories(const VisitView& visit);
bool can_skip(const VisitView& visit);

// Whether Interact would go on from a level that is won: on its goal, or anywhere that it has nothing else to
// do.
bool can_go_on(const VisitView& visit);
std::optional<Cell> orb_in_reach(const VisitView& visit);
const Doorway* doorway_in_reach(const VisitView& visit);
SharedLevel memory_in_reach(const VisitView& visit);
// One of the palace's lists.
const Palace::Desk* desk_in_reach(const VisitView& visit);

}  // namespace rephrased
