// Laws: altars read what their slots hold.
#pragma once

#include "world/world.hpp"

namespace rephrased {

// The one that rests on a reading slot with a rune cut into it, which no dirt covers.
ThingId thing_read_by(const Rules& rules, const World& world, const Slot& slot);
WordId word_in_slot(const Rules& rules, const World& world, int slot);

std::vector<Sentence> read_altar(const Rules& rules, const World& world, const Altar& altar);

// Puts each rune and stone where the level has it, and the laws that they form in force.
void lay_out_stones(const Rules& rules, World& world);

// For each of the level's slots, how many laws in force it is part of; and whether any.
std::vector<int> laws_through_slots(const Rules& rules, const World& world);
std::vector<bool> slots_in_force(const Rules& rules, const World& world);

// Whether each is part of a sentence that a later altar has silenced, and of no law.
std::vector<bool> slots_overruled(const Rules& rules, const World& world);

// After a change to a slot's stone: if its altar now reads differently, a ring goes out from the slot.
void reread_altar(const Scope& scope, int slot);
// After a change to stones that may be anywhere.
void reread_altars(const Scope& scope);

// Once a beat, the altars with reading slots are read again, in the level's order. Returns a slot of the last
// that reads differently, or null. Its laws are not in force until they are proclaimed.
const Slot* read_things(const Scope& scope);
void proclaim_reading(const Scope& scope, const Slot& from, bool with_ring);

}  // namespace rephrased
