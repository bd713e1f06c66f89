// Laws: stones move between pedestals, Sol's hand and slots, and altars read what the slots hold.
#pragma once

#include "world/world.hpp"

namespace rephrased {

// Puts each stone where the level has it, and the laws that they form in force.
void lay_out_stones(const Rules& rules, World& world);

// The stone that rests on a pedestal, or no_stone.
int stone_on_pedestal(const World& world, int pedestal);

// Whether each of the level's slots is part of a law that is in force.
std::vector<bool> slots_in_force(const Rules& rules, const World& world);

// Exchanges what Sol holds with what the slot holds; either may be nothing.
void use_slot(const Scope& scope, int slot);

void take_from_pedestal(const Scope& scope, int pedestal);

// The stone in his hand must have a pedestal.
void send_stone_home(const Scope& scope);

}  // namespace rephrased
