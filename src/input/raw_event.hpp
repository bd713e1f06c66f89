// All that reaches the game from outside. The window, the bot and the tests speak only this.
#pragma once

#include <variant>

#include "base/plane.hpp"
#include "input/button.hpp"

namespace rephrased {
namespace raw {

struct Press {
  Button button = Button::none;
  bool down = true;
};

struct Tilt {
  Button stick = Button::left_stick;
  Vec2 to;
};

struct Focus {
  bool gained = true;
};

// A pad was plugged in, or pulled out.
struct PadChange {
  bool releases_pad = false;  // The pad in use has gone, with whatever was held on it.
};

// What the mouse is over.
struct Pointer {
  enum class Over : std::uint8_t { nothing, floor, tablet, item };

  Over over = Over::nothing;
  Vec2 at;       // In floor radii from its centre; pixels from the tablet's corner; or x = -1 or 1 on a row's
                 // arrows.
  int item = 0;  // Of a menu or a picker.

  friend bool operator==(const Pointer&, const Pointer&) = default;
};

// Degrees clockwise from north that the camera faces. Walking is relative to it.
struct CameraHeading {
  float degrees = 0;
};

}  // namespace raw

using RawEvent =
    std::variant<raw::Press, raw::Tilt, raw::Focus, raw::PadChange, raw::Pointer, raw::CameraHeading>;

}  // namespace rephrased
