// What the player has chosen. Each setting has two values.
#pragma once

#include <array>
#include <string_view>

namespace rephrased {

struct Settings {
  bool keyboard_letters = false;  // Shift and a letter names a socket, in place of stepping to it.
  bool pad_trigger = false;       // LT and the left stick name a socket, in place of hopping to it.
  bool single_presses = false;
  bool recall = false;
  bool speak_at_once = false;  // A drawn word is played, in place of being stored on the orbital.
  bool rumble = true;
  bool definitions = true;
  bool zone_view = false;
  bool drawing_unlocked = false;  // For trying a level that has no unlock item.

  friend bool operator==(const Settings&, const Settings&) = default;
};

// A setting's name in files and scripts, where its values are 0 and 1.
struct Option {
  std::string_view name;
  bool Settings::*value;
};

inline constexpr std::array options{
    Option{"single_presses", &Settings::single_presses},
    Option{"recall", &Settings::recall},
    Option{"speak_at_once", &Settings::speak_at_once},
    Option{"rumble", &Settings::rumble},
    Option{"definitions", &Settings::definitions},
    Option{"keyboard_sockets", &Settings::keyboard_letters},
    Option{"pad_sockets", &Settings::pad_trigger},
    Option{"zone_view", &Settings::zone_view},
    Option{"drawing_unlocked", &Settings::drawing_unlocked},
};

}  // namespace rephrased
