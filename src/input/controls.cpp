#include "input/controls.hpp"

#include <algorithm>

#include "base/match.hpp"
#include "base/ticks.hpp"

namespace rephrased {
namespace {

using Timing = Binding::Timing;

constexpr int hold_ticks = to_ticks(0.6);

// Well past any drift, so that a worn stick never takes the prompts from the keyboard.
constexpr float deliberate_tilt = 0.5F;

Vec2 past_dead_zone(Vec2 tilt, float zone) {
  if (zone == 0) return tilt;
  const float reach = length(tilt);
  return reach <= zone ? Vec2{} : tilt * ((reach - zone) / (1 - zone) / reach);
}

std::size_t stick_index(Button stick) {
  return stick == Button::left_stick ? 0 : 1;
}

}  // namespace

Controls::Controls(const std::vector<LayerBindings>& bindings)
    : bindings_(&bindings), keymap_(bindings, layers_) {}

void Controls::rebind(const std::vector<LayerBindings>& bindings) {
  bindings_ = &bindings;
  keymap_ = Keymap(bindings, layers_);
  held_.clear();
}

void Controls::set_layers(Layers layers) {
  if (layers == layers_) return;
  layers_ = layers;
  keymap_ = Keymap(*bindings_, layers);
  std::erase_if(held_, [this](const Held& held) {
    const std::vector<Keymap::Entry> now = keymap_.resolve(held.button, down_);
    return std::ranges::find(now, held.binding, &Keymap::Entry::binding) == now.end();
  });
}

std::optional<Action> Controls::advance() {
  pointer_moved_ = false;
  dragged_over_.clear();
  last_pressed_.reset();
  if (const auto action = ripen_holds()) return action;

  const std::array<Vec2, 2> before = sticks_;
  std::optional<Action> action;
  while (!action && !queue_.empty()) {
    // A flick that would begin and end within this tick ends in the next.
    if (const auto* tilt = std::get_if<raw::Tilt>(&queue_.front())) {
      const Vec2 now = sticks_[stick_index(tilt->stick)];
      const bool flicked =
          length(before[stick_index(tilt->stick)]) < stick_tilted && length(now) >= stick_tilted;
      if (flicked && length(tilt->to) < length(now)) break;
    }
    action = apply(queue_.front());
    queue_.pop_front();
  }
  // Not before the queue is empty: what was held when a pad came is reported just after it.
  if (gate_closed_ && queue_.empty() && is_all_released()) gate_closed_ = false;
  return action;
}

std::optional<Action> Controls::apply(const RawEvent& event) {
  std::optional<Action> action;
  match(
      event, [&](raw::Press p) { action = p.down ? press(p.button) : release(p.button); },
      [&](raw::Tilt tilt) {
        Vec2& stick = sticks_[stick_index(tilt.stick)];
        tilt.to = past_dead_zone(tilt.to, dead_zones_[stick_index(tilt.stick)]);
        if (length(stick) < deliberate_tilt && length(tilt.to) >= deliberate_tilt) {
          device_ = Device::pad;
          is_pointing_ = false;
        }
        stick = tilt.to;
      },
      [&](raw::Focus focus) {
        if (focus.gained && !focused_) gate_closed_ = true;
        if (!focus.gained) {
          held_.clear();
          clicked_.reset();
        }
        focused_ = focus.gained;
      },
      [&](raw::PadChange change) { change_pads(change); },
      [&](const raw::Pointer& pointer) { point(pointer); },
      [&](raw::DirectWalking direct) { is_walking_direct_ = direct.is_on; },
      [&](raw::CameraHeading heading) { camera_heading_ = heading.degrees; });
  return action;
}

void Controls::point(const raw::Pointer& pointer) {
  pointer_ = pointer;
  if (pointer.is_at_rest) return;
  pointer_moved_ = true;
  if (held(Action::click)) dragged_over_.push_back(pointer);
  // The jolt of a desk must not take the prompts from one who is playing.
  if (!focused_ || !held_.empty() || length(sticks_[0]) >= stick_released) return;
  is_pointing_ = has_been_used_ = true;
  device_ = Device::keyboard;
}

std::optional<Action> Controls::press(Button button) {
  std::erase_if(held_, [button](const Held& held) { return held.button == button; });
  down_.set(button, true);
  if (!focused_) return std::nullopt;
  device_ = device_of(button);
  last_pressed_ = button;
  has_been_used_ = true;
  // Keys are pressed beside the mouse too, but not to walk.
  is_pointing_ = is_of_mouse(button) || (is_pointing_ && device_ == Device::keyboard && !is_steering(button));
  // As in any program, whatever the bindings and the layers.
  if (button == Button::f11 ||
      (down_.has(Button::left_alt) && (button == Button::enter || button == Button::keypad_enter))) {
    last_pressed_.reset();
    return Action::toggle_fullscreen;
  }

  if (button == Button::mouse_left && pointer_.over == raw::Pointer::Over::button)
    return clicked_ = magic_enum::enum_cast<Action>(static_cast<std::uint8_t>(pointer_.item));

  for (const Keymap::Entry entry : keymap_.resolve(button, down_)) {
    if (entry.layer->gated && gate_closed_) continue;
    held_.push_back({button, entry.binding});
    if (entry.binding->timing == Timing::press) return entry.binding->action;
  }
  return std::nullopt;
}

bool Controls::is_steering(Button button) const {
  return std::ranges::any_of(keymap_.resolve(button, down_), [](Keymap::Entry entry) {
    const Action action = entry.binding->action;
    return place_in_run(action, Action::walk_up, 8) || place_in_run(action, Action::up, 4) ||
           place_in_run(action, Action::select_previous, 3);
  });
}

std::optional<Action> Controls::release(Button button) {
  down_.set(button, false);
  if (button == Button::mouse_left) clicked_.reset();
  if (gate_closed_ && is_all_released()) gate_closed_ = false;
  std::optional<Action> tapped;
  std::erase_if(held_, [&](const Held& held) {
    if (held.button == button && held.binding->timing == Timing::tap && held.ticks < hold_ticks) {
      tapped = held.binding->action;
    }
    return held.button == button;
  });
  return tapped;
}

std::optional<Action> Controls::ripen_holds() {
  std::optional<Action> action;
  for (Held& held : held_) {
    if (held.ticks < hold_ticks && ++held.ticks == hold_ticks && held.binding->timing == Timing::hold) {
      action = held.binding->action;
    }
  }
  return action;
}

void Controls::change_pads(raw::PadChange change) {
  gate_closed_ = true;
  has_lost_pad_ = change.releases_pad && device_ == Device::pad;
  if (!change.releases_pad && !has_been_used_) device_ = Device::pad;
  if (!change.releases_pad) return;
  down_.release(Device::pad);
  sticks_ = {};
  std::erase_if(held_, [](const Held& held) { return device_of(held.button) == Device::pad; });
}

bool Controls::is_all_released() const {
  return !keymap_.any_gated(down_) && length(sticks_[0]) < stick_released &&
         length(sticks_[1]) < stick_released;
}

bool Controls::held(Action action) const {
  return clicked_ == action || std::ranges::any_of(held_, [action](const Held& held) {
           return held.binding->action == action && held.binding->timing == Timing::press;
         });
}

bool Controls::is_down(Action action) const {
  return focused_ && std::ranges::any_of(std::array{Device::keyboard, Device::pad}, [&](Device device) {
           const Binding* binding = keymap_.find(action, device);
           return binding != nullptr && down_.has(binding->chord.button);
         });
}

Vec2 Controls::axis(Action action) const {
  for (const Button stick : {Button::left_stick, Button::right_stick}) {
    if (!focused_ || sticks_[stick_index(stick)] == Vec2{}) continue;
    for (const Keymap::Entry entry : keymap_.resolve(stick, down_)) {
      if (entry.binding->action == action && !(entry.layer->gated && gate_closed_))
        return sticks_[stick_index(stick)];
    }
  }
  return {};
}

}  // namespace rephrased
