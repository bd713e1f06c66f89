// A stick read as presses: one when it tilts, and no more until it has been neutral.
#pragma once

#include "base/ticks.hpp"
#include "input/controls.hpp"

namespace rephrased {

class Flick {
public:
  // A stick that may still be tilted from whatever came before must first be neutral.
  explicit Flick(bool tilted = false) : tilted_(tilted) {}
  // For all but the pen. A worn stick must not keep a list scrolling.
  static Flick firm() {
    Flick flick(true);
    flick.from_ = 0.55F;
    flick.until_ = stick_released;
    return flick;
  }

  bool tilted() const { return tilted_; }

  // Call once a tick. True when the stick has just tilted.
  bool update(Vec2 stick) {
    const bool was_tilted = tilted_;
    tilted_ = was_tilted ? length(stick) > until_ : length(stick) >= from_;
    return tilted_ && !was_tilted;
  }

private:
  bool tilted_;
  float from_ = stick_tilted;
  float until_ = stick_neutral;
};

// Turns the `navigate` axis into up, right, down and left, repeating while the stick is held.
class Navigation {
public:
  std::optional<Action> update(const Controls& controls) {
    constexpr int first_repeat = to_ticks(0.45);
    constexpr int next_repeats = to_ticks(0.14);
    const Vec2 stick = controls.axis(Action::navigate);
    if (flick_.update(stick)) {
      until_repeat_ = first_repeat;
    } else if (flick_.tilted() && --until_repeat_ == 0) {
      until_repeat_ = next_repeats;
    } else {
      return std::nullopt;
    }
    return Action::up + nearest_direction(stick, 4);
  }

private:
  Flick flick_ = Flick::firm();
  int until_repeat_ = 0;
};

}  // namespace rephrased
