// Rune stones, which move between pedestals, Sol's hand and slots, and split and merge. No altar is reread
// here.
#pragma once

#include "world/world.hpp"

namespace rephrased {

// The stone that rests on a pedestal, or no_stone.
int stone_on_pedestal(const World& world, int pedestal);
// The stone that rests on or in a fixture, or no_stone.
int stone_at(const World& world, Fixture fixture);

// Exchanges what Sol holds with what the slot holds; either may be nothing.
void use_slot(const Scope& scope, int slot);
// Merges what he holds into what the slot holds. There must be a recipe.
void merge_in_slot(const Scope& scope, int slot);
void take_from_pedestal(const Scope& scope, int pedestal);
// The stone in his hand must have a pedestal.
void send_stone_home(const Scope& scope);

// Whether it has parts, and the second would have somewhere to go.
bool can_split(const Rules& rules, const World& world, int stone);
// The first part stays where the stone is. The second gets a pedestal, and goes to his hand if that is free.
void split_stone(const Scope& scope, int stone);

}  // namespace rephrased
