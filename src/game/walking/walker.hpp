// Turns walking input into an intent: freely by keys or stick, or a cell at a time by single presses.
#pragma once

#include <deque>

#include "game/walking/assists.hpp"
#include "input/controls.hpp"

namespace rephrased {

// The stick that gives exactly this heading, under a camera that faces that way.
Vec2 stick_for(Heading heading, float camera_heading);

class Walker {
public:
  // `heading` is the view's.
  Intent tick(const Rules& rules, const World& world, const Controls& controls, std::optional<Action> action,
              float heading, Assists::Switches on);
  bool is_teetering() const { return assists_.is_teetering(); }

private:
  struct Wish {
    Cell side;
    bool leap = false;
  };

  Intent take_steps(const Rules& rules, const World& world);

  Assists assists_;
  std::deque<Wish> wishes_;
  std::optional<Stride> stride_;
  int stride_ticks_ = 0;
};

}  // namespace rephrased
