// Laws: altars read what their slots hold.
#pragma once

#include "world/world.hpp"

namespace rephrased {

std::vector<Sentence> read_altar(const Rules& rules, const World& world, const Altar& altar);

// Puts each rune and stone where the level has it, and the laws that they form in force.
void lay_out_stones(const Rules& rules, World& world);

// Whether each of the level's slots is part of a law that is in force.
std::vector<bool> slots_in_force(const Rules& rules, const World& world);

// Whether each is part of a sentence that a later altar has silenced, and of no law.
std::vector<bool> slots_overruled(const Rules& rules, const World& world);

// After a change to a slot's stone: if its altar now reads differently, a ring goes out from the slot.
void reread_altar(const Scope& scope, int slot);
// After a change to stones that may be anywhere.
void reread_altars(const Scope& scope);

}  // namespace rephrased
