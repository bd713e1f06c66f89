#include "platform/pads.hpp"

#include <SDL3/SDL.h>

#include <algorithm>
#include <utility>

namespace rephrased {
namespace {

// A trigger is down past the first and up under the second. A stick past the first is in someone's hand.
constexpr float firm_push = 0.5F;
constexpr float let_go = 0.3F;

// In the order of SDL_GamepadButton.
constexpr std::array pad_buttons{Button::pad_a,    Button::pad_b,    Button::pad_x,    Button::pad_y,
                                 Button::pad_view, Button::none,     Button::pad_menu, Button::pad_ls,
                                 Button::pad_rs,   Button::pad_lb,   Button::pad_rb,   Button::pad_up,
                                 Button::pad_down, Button::pad_left, Button::pad_right};

float to_unit(Sint16 value) {
  return std::max(static_cast<float>(value) / SDL_JOYSTICK_AXIS_MAX, -1.0F);
}

PadStyle style_of(SDL_GamepadType type) {
  if (type >= SDL_GAMEPAD_TYPE_PS3 && type <= SDL_GAMEPAD_TYPE_PS5) return PadStyle::playstation;
  return type >= SDL_GAMEPAD_TYPE_NINTENDO_SWITCH_PRO ? PadStyle::nintendo : PadStyle::xbox;
}

}  // namespace

void Pads::move_axis(int axis, float value, std::vector<RawEvent>& events) {
  if (axis >= SDL_GAMEPAD_AXIS_LEFT_TRIGGER) {
    const bool is_left = axis == SDL_GAMEPAD_AXIS_LEFT_TRIGGER;
    bool& down = triggers_down_[is_left ? 0 : 1];
    if (down ? value > let_go : value < firm_push) return;
    down = !down;
    events.emplace_back(raw::Press{is_left ? Button::pad_lt : Button::pad_rt, down});
    return;
  }
  Vec2& stick = sticks_[axis / 2];
  stick = axis % 2 == 0 ? Vec2{value, stick.y} : Vec2{stick.x, -value};
  events.emplace_back(raw::Tilt{axis < 2 ? Button::left_stick : Button::right_stick, stick});
}

std::vector<RawEvent> Pads::take_in_hand(SDL_Gamepad* pad) {
  std::vector<RawEvent> events;
  if (std::exchange(in_hand_, pad) == pad) return events;
  for (int axis = 0; axis < SDL_GAMEPAD_AXIS_COUNT; ++axis) {
    move_axis(axis, to_unit(SDL_GetGamepadAxis(pad, static_cast<SDL_GamepadAxis>(axis))), events);
  }
  return events;
}

std::vector<RawEvent> Pads::translate(const SDL_Event& event) {
  std::vector<RawEvent> events;
  if (event.type == SDL_EVENT_GAMEPAD_ADDED) {
    SDL_Gamepad* pad = SDL_OpenGamepad(event.gdevice.which);
    if (in_hand_ == nullptr) events = take_in_hand(pad);
    events.insert(events.begin(), raw::PadChange{});
  } else if (event.type == SDL_EVENT_GAMEPAD_REMOVED) {
    SDL_Gamepad* pad = SDL_GetGamepadFromID(event.gdevice.which);
    events.emplace_back(raw::PadChange{pad == in_hand_});
    if (pad == in_hand_) *this = {};
    SDL_CloseGamepad(pad);
  } else if (event.type == SDL_EVENT_GAMEPAD_AXIS_MOTION) {
    SDL_Gamepad* pad = SDL_GetGamepadFromID(event.gaxis.which);
    const float value = to_unit(event.gaxis.value);
    if (std::abs(value) >= firm_push) events = take_in_hand(pad);
    if (pad == in_hand_) move_axis(event.gaxis.axis, value, events);
  } else if (event.type == SDL_EVENT_GAMEPAD_BUTTON_DOWN || event.type == SDL_EVENT_GAMEPAD_BUTTON_UP) {
    if (event.gbutton.button >= pad_buttons.size() || pad_buttons[event.gbutton.button] == Button::none)
      return {};
    if (event.gbutton.down) events = take_in_hand(SDL_GetGamepadFromID(event.gbutton.which));
    events.emplace_back(raw::Press{pad_buttons[event.gbutton.button], event.gbutton.down});
  }
  return events;
}

void Pads::label(Labels& labels) const {
  if (in_hand_ == nullptr) return;
  labels.pad = style_of(SDL_GetGamepadType(in_hand_));
  constexpr std::array<std::string_view, 4> letters{"A", "B", "X", "Y"};
  for (int face = 0; face < 4; ++face) {
    const int printed = SDL_GetGamepadButtonLabel(in_hand_, static_cast<SDL_GamepadButton>(face)) -
                        SDL_GAMEPAD_BUTTON_LABEL_A;
    labels.layout[pad_buttons[face]] =
        printed < 0 ? letters[face] : (printed < 4 ? letters : playstation_faces)[printed % 4];
  }
}

void Pads::rumble(float strength, float seconds) const {
  const auto motor = static_cast<Uint16>(strength * SDL_MAX_UINT16);
  if (in_hand_ != nullptr) SDL_RumbleGamepad(in_hand_, motor / 2, motor, static_cast<Uint32>(seconds * 1000));
}

}  // namespace rephrased
