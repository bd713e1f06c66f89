// Every physical control, by position: a key keeps its place on any layout, and pad A is the bottom button.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/enums.hpp"
#include "base/text.hpp"

namespace rephrased {

// Below pad_a, a value is a key's USB usage id, which is also its SDL scancode.
enum class Button : std::uint16_t {
  none = 0,
  enter = 40,
  f11 = 68,
  keypad_enter = 88,
  left_ctrl = 224,
  left_shift = 225,
  left_alt = 226,
  right_ctrl = 228,
  right_shift = 229,
  right_alt = 230,

  pad_a = 512,
  pad_b,
  pad_x,
  pad_y,
  pad_lb,
  pad_rb,
  pad_lt,
  pad_rt,
  pad_view,
  pad_menu,
  pad_ls,
  pad_rs,
  pad_up,
  pad_down,
  pad_left,
  pad_right,
  left_stick,  // The sticks are bound like buttons, and read as axes.
  right_stick,

  mouse_left,
  mouse_right,
  mouse_middle,
  wheel_up,  // A notch is a press and a release.
  wheel_down,
  count,
};

// The mouse goes with the keyboard.
enum class Device : std::uint8_t { keyboard, pad };

constexpr Device device_of(Button button) {
  return button >= Button::pad_a && button <= Button::right_stick ? Device::pad : Device::keyboard;
}

constexpr bool is_of_mouse(Button button) {
  return button >= Button::mouse_left;
}

constexpr bool is_stick(Button button) {
  return button == Button::left_stick || button == Button::right_stick;
}

// Bindings make no difference between a left modifier key and its right twin.
Button either_side(Button button);

// Keys have their US names ("W", "Shift", "Esc"); the rest are "pad.A", "mouse.Left" and so on.
Names button_names();
std::optional<Button> find_button(std::string_view name);
std::string_view name_of(Button button);

}  // namespace rephrased
