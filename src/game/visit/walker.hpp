// Turns walking input into an intent: freely by keys or stick, or a cell at a time by single presses.
#pragma once

#include <deque>

#include "input/controls.hpp"
#include "world/sol/walking.hpp"

namespace rephrased {

inline constexpr float walk_dead_zone = 0.2F;

// The stick that gives exactly this heading, under a camera that faces that way.
Vec2 stick_for(Heading heading, float camera_heading);

class Walker {
public:
  Intent tick(const Rules& rules, const World& world, const Controls& controls, std::optional<Action> action);

private:
  struct Wish {
    Cell side;
    bool leap = false;
  };

  Intent take_steps(const Rules& rules, const World& world);

  std::deque<Wish> wishes_;
  std::optional<Stride> stride_;
  int stride_ticks_ = 0;
};

}  // namespace rephrased
