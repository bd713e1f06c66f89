// Raw events in, actions out, one tick at a time.
// A tick takes at most one press, and the rest wait their turn. So no tap is ever lost, and each press
// is read under the layers that the press before it has left.
#pragma once

#include <deque>
#include <span>
#include <vector>

#include "input/bindings.hpp"
#include "input/raw_event.hpp"

namespace rephrased {

// A stick is tilted from the first of these, and neutral again at the second.
inline constexpr float stick_tilted = 0.4F;
inline constexpr float stick_neutral = 0.28F;
// A worn stick may rest this far out. Only the pen's hops ask for more than that to count it as let go.
inline constexpr float stick_released = 0.4F;

inline constexpr float default_heading = 45;

class Controls {
public:
  // `bindings` must outlive this.
  explicit Controls(const std::vector<LayerBindings>& bindings);

  void push(const RawEvent& event) { queue_.push_back(event); }

  // An action that the new layers no longer give is let go.
  void set_layers(Layers layers);

  // `bindings` must outlive this. All that is held is let go.
  void rebind(const std::vector<LayerBindings>& bindings);

  // Parts of each stick's travel to ignore, besides what every reader of it does.
  void set_dead_zones(float left, float right) { dead_zones_ = {left, right}; }

  // Starts a tick, and returns the action that was pressed in it.
  std::optional<Action> advance();

  bool pressed_anything() const { return last_pressed_.has_value(); }
  std::optional<Button> last_pressed() const { return last_pressed_; }

  // The window has lost its focus, or the pad in hand has gone.
  bool is_interrupted() const { return !focused_ || has_lost_pad_; }

  bool pointer_moved() const { return pointer_moved_; }
  // Whether the mouse has been used since any key or pad.
  bool is_pointing() const { return is_pointing_; }
  // Where the pointer has been in this tick with the left button down, before any press of it.
  std::span<const raw::Pointer> dragged_over() const { return dragged_over_; }
  bool is_walking_direct() const { return is_walking_direct_; }
  bool held(Action action) const;
  Vec2 axis(Action action) const;

  // Whether the action's button is down, even if it went down under other layers.
  bool is_down(Action action) const;

  Layers layers() const { return layers_; }
  const Keymap& keymap() const { return keymap_; }
  Device device() const { return device_; }
  const raw::Pointer& pointer() const { return pointer_; }
  float camera_heading() const { return camera_heading_; }

private:
  struct Held {
    Button button = Button::none;
    const Binding* binding = nullptr;
    int ticks = 0;
  };

  std::optional<Action> apply(const RawEvent& event);
  void point(const raw::Pointer& pointer);
  std::optional<Action> press(Button button);
  std::optional<Action> release(Button button);
  std::optional<Action> ripen_holds();
  void change_pads(raw::PadChange change);
  bool is_all_released() const;
  // Whether it walks Sol, aims the pen or moves a cursor, as the mouse does too.
  bool is_steering(Button button) const;

  const std::vector<LayerBindings>* bindings_;
  Layers layers_{Layer::base};
  Keymap keymap_;
  std::deque<RawEvent> queue_;

  ButtonsDown down_;
  std::array<Vec2, 2> sticks_;
  std::vector<Held> held_;
  raw::Pointer pointer_;
  std::vector<raw::Pointer> dragged_over_;
  std::optional<Action> clicked_;  // Of the button on screen that the mouse is holding down.
  float camera_heading_ = default_heading;
  Device device_ = Device::keyboard;
  bool focused_ = true;
  bool gate_closed_ =
      false;  // By a return of focus or a change of pads, until all that draws has been let go.
  bool has_lost_pad_ = false;
  bool has_been_used_ = false;  // Until then, prompts are for a pad if there is one.

  std::optional<Button> last_pressed_;
  std::array<float, 2> dead_zones_{};
  bool pointer_moved_ = false;
  bool is_pointing_ = false;
  bool is_walking_direct_ = false;
};

}  // namespace rephrased
