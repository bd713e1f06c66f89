// The walking rule: where Sol can get to in one stride. Routes are searched with it, and his motion
// is held to it, so no trick of the stick reaches a place that a route would not.
#pragma once

#include <functional>
#include <optional>

#include "world/world.hpp"

namespace rephrased {

struct Stride {
  enum class Gait : std::uint8_t {
    walk,   // To the next cell, level or any way down.
    climb,  // To the next cell, one metre up.
    leap,   // Over a one-cell gap, to ground no higher.
  };

  Footing from;
  Footing to;
  Gait gait = Gait::walk;
};

// `side` is one of four_sides.
std::optional<Stride> step_toward(const Rules& rules, const World& world, Footing from, Cell side);
std::optional<Stride> leap_toward(const Rules& rules, const World& world, Footing from, Cell side);

// Whether `to` is `from`, or one stride from it, or across a corner that he could walk round.
bool is_within_stride(const Rules& rules, const World& world, Footing from, Footing to);

// Whether strides that he could each retrace lead to a footing that `is_end` accepts. It looks toward that
// cell first.
bool can_walk_and_return(const Rules& rules, const World& world, Footing from, Cell toward,
                         const std::function<bool(Footing)>& is_end);

// The stick and the jump that carry Sol through a stride, and bring him to rest at the cell's centre.
Intent steer(const Sol& sol, const Stride& stride);

// Whether he stands in the middle part of that cell.
bool has_arrived(const Sol& sol, Footing footing);

}  // namespace rephrased
