// The level as Sol meets it: what is in his way, and what is under his feet. Heights are whole metres.
#pragma once

#include "world/world.hpp"

namespace rephrased {

// The gap that he needs to pass.
inline int headroom(const Rules& rules, const World& world) {
  return world.things[rules.sol].size == Size::small ? 1 : 2;
}

struct Surface {
  // In rising order of which wins where two tops are level. Ice is any floor that may not last.
  enum class Kind : std::uint8_t { nothing, water, harmful, barred, ice, dry };

  Surface() = default;
  Surface(Kind of_kind, int at_height, ThingId of_thing = ThingId::none)
      : kind(of_kind), height(static_cast<std::int16_t>(at_height)), thing(of_thing) {}

  // Eight bytes come back in a register, and the search asks for these more than for anything else.
  Kind kind = Kind::nothing;
  std::int16_t height = void_height;
  ThingId thing = ThingId::none;

  bool bears() const { return kind == Kind::ice || kind == Kind::dry; }
};

// Whether nothing that stops Sol fills the metres from `low` up to `high`.
bool is_clear(const Rules& rules, const World& world, Cell cell, int low, int high);

// The highest top in the cell that is no higher than `from`.
Surface surface_below(const Rules& rules, const World& world, const Footing& from);

// What he stands on; nothing while he is in the air.
Surface underfoot(const Rules& rules, const World& world);

// Whether a floor that bears him is exactly there, with room above it.
bool can_stand(const Rules& rules, const World& world, Footing footing);

// The first height in a cell, from the ground up, that has room for him and something beneath it.
Footing lowest_footing(const Rules& rules, const World& world, Cell cell);

// Equal for worlds in which all of the above, and the reach of his hand to what is fixed, give equal answers.
std::uint64_t floor_plan_hash(const Rules& rules, const World& world);

}  // namespace rephrased
