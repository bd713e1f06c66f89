// All that reaches the game from outside. The window, the bot and the tests speak only this.
#pragma once

#include <variant>

#include "base/cell.hpp"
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
  enum class Over : std::uint8_t {
    nothing,
    floor,
    tablet,
    item,    // Of a menu or a picker.
    button,  // On screen. Its `item` is an Action.
    ground,  // This and the next two are in the level, at `cell` and `height`.
    thing,
    fixture,
  };

  Over over = Over::nothing;
  Vec2 at;  // In floor radii from its centre; pixels from the tablet's corner; or x = -1 or 1 on a row's
            // arrows.
  int item = 0;
  Cell cell;
  int height = 0;
  int through = -1;         // A thing that it is seen through.
  bool is_at_rest = false;  // The picture has moved, and the mouse has not.

  bool is_in_level() const { return over >= Over::ground; }
  friend bool operator==(const Pointer&, const Pointer&) = default;
};

inline Pointer at_rest(Pointer pointer) {
  pointer.is_at_rest = true;
  return pointer;
}

// While it is on, the stick moves Sol as it does with guarded edges and steps turned off. The bot, which has
// planned each stride, walks so.
struct DirectWalking {
  bool is_on = true;
};

// Degrees clockwise from north that the camera faces. Walking is relative to it.
struct CameraHeading {
  float degrees = 0;
};

}  // namespace raw

using RawEvent = std::variant<raw::Press, raw::Tilt, raw::Focus, raw::PadChange, raw::Pointer,
                              raw::CameraHeading, raw::DirectWalking>;

}  // namespace rephrased
