#include "platform/devices.hpp"

#include <SDL3/SDL.h>

namespace rephrased {
namespace {

using namespace std::chrono_literals;

constexpr SDL_Keycode first_greek_letter = 0x370;  // Cyrillic follows.

// A stick's two axes come as two events. Taken apart, a diagonal flick would first point along one of them.
bool is_same_tilt(const TimedEvent& first, const TimedEvent& second) {
  const auto* before = std::get_if<raw::Tilt>(&first.event);
  const auto* after = std::get_if<raw::Tilt>(&second.event);
  return before != nullptr && after != nullptr && before->stick == after->stick &&
         second.when - first.when < 1ms;
}

}  // namespace

std::chrono::nanoseconds platform_time() {
  return std::chrono::nanoseconds(SDL_GetTicksNS());
}

Devices::Devices(const Window& window) : window_(&window) {
  // The game ignores pads while it lacks focus, but must know what is still held when focus returns.
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  SDL_InitSubSystem(SDL_INIT_GAMEPAD);
  read_layout();
}

void Devices::read_layout() {
  for (int code = SDL_SCANCODE_A; code <= SDL_SCANCODE_SLASH; ++code) {
    SDL_Keycode key = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(code), SDL_KMOD_NONE, false);
    // Keys are printed in capitals, which SDL's names are only for Latin letters.
    if (key >= first_greek_letter)
      key = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(code), SDL_KMOD_SHIFT, false);
    labels_.layout.erase(static_cast<Button>(code));
    if (key > ' ' && (key & SDLK_SCANCODE_MASK) == 0)
      labels_.layout[static_cast<Button>(code)] = SDL_GetKeyName(key);
  }
}

std::vector<RawEvent> Devices::translate(const SDL_Event& event, const Locate& locate) {
  const auto pointer_at = [&](float x, float y) {
    Cell size;
    SDL_GetWindowSize(window_->handle(), &size.x, &size.y);
    mouse_ = {x / static_cast<float>(size.x), 1 - y / static_cast<float>(size.y)};
    return locate(*mouse_);
  };
  switch (event.type) {
    case SDL_EVENT_QUIT: asked_to_quit_ = true; return {};
    case SDL_EVENT_AUDIO_DEVICE_ADDED: has_new_speaker_ = true; return {};
    case SDL_EVENT_KEYMAP_CHANGED: read_layout(); return {};
    case SDL_EVENT_WINDOW_FOCUS_GAINED: return {raw::Focus{true}};
    case SDL_EVENT_WINDOW_FOCUS_LOST: return {raw::Focus{false}};
    case SDL_EVENT_MOUSE_MOTION: {
      // The first only says where it was when the window came under it.
      const bool is_first = !mouse_;
      const raw::Pointer pointer = pointer_at(event.motion.x, event.motion.y);
      return {is_first ? at_rest(pointer) : pointer};
    }
    case SDL_EVENT_WINDOW_MOUSE_LEAVE: mouse_.reset(); return {raw::Pointer{.is_at_rest = true}};
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP: {
      constexpr std::array buttons{Button::mouse_left, Button::mouse_middle, Button::mouse_right};
      if (event.button.button > buttons.size()) return {};
      return {pointer_at(event.button.x, event.button.y),
              raw::Press{buttons[event.button.button - SDL_BUTTON_LEFT], event.button.down}};
    }
    case SDL_EVENT_MOUSE_WHEEL: {
      wheel_ += event.wheel.y;  // A touchpad scrolls by parts of a notch.
      if (std::abs(wheel_) < 1) return {};
      const Button way = std::exchange(wheel_, 0) > 0 ? Button::wheel_up : Button::wheel_down;
      return {raw::Press{way, true}, raw::Press{way, false}};
    }
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP:
      if (event.key.repeat || event.key.scancode == SDL_SCANCODE_UNKNOWN) return {};

      return {raw::Press{static_cast<Button>(event.key.scancode), event.key.down}};
    default: return pads_.translate(event);
  }
}

std::vector<TimedEvent> Devices::poll(const Locate& locate) {
  // The editor turns it on, and with it an input method would take the game's keys.
  if (SDL_TextInputActive(window_->handle())) SDL_StopTextInput(window_->handle());
  std::vector<TimedEvent> events;
  for (SDL_Event event; SDL_PollEvent(&event);) {
    if (event.type >= SDL_EVENT_WINDOW_FIRST && event.type <= SDL_EVENT_WINDOW_LAST)
      has_window_changed_ = true;
    for (const RawEvent& raw_event : translate(event, locate)) {
      const TimedEvent timed{std::chrono::nanoseconds(event.common.timestamp), raw_event};
      if (!events.empty() && is_same_tilt(events.back(), timed)) events.pop_back();
      events.push_back(timed);
    }
  }
  if (!events.empty()) pads_.label(labels_);
  return events;
}

}  // namespace rephrased
