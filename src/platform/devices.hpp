// The keyboard, the mouse and the pads, as raw events with the moments at which they happened.
#pragma once

#include <chrono>
#include <functional>
#include <utility>

#include "platform/pads.hpp"
#include "platform/window.hpp"

namespace rephrased {

struct TimedEvent {
  std::chrono::nanoseconds when;
  RawEvent event;
};

// The clock that events are timed by.
std::chrono::nanoseconds platform_time();

class Devices {
public:
  // What lies under a point of the window, which runs from 0 to 1 with y up.
  using Locate = std::function<raw::Pointer(Vec2)>;

  // `window` must outlive this. If pads cannot be had, the rest works without them.
  explicit Devices(const Window& window);

  std::vector<TimedEvent> poll(const Locate& locate);
  // Where the mouse is, while it is in the window.
  std::optional<Vec2> mouse() const { return mouse_; }
  bool asked_to_quit() { return std::exchange(asked_to_quit_, false); }
  // Whether the window has been resized, uncovered or the like.
  bool saw_window_change() { return std::exchange(has_window_changed_, false); }
  bool found_a_speaker() { return std::exchange(has_new_speaker_, false); }
  const Labels& labels() const { return labels_; }
  const Pads& pads() const { return pads_; }

private:
  std::vector<RawEvent> translate(const SDL_Event& event, const Locate& locate);
  void read_layout();

  const Window* window_;
  Pads pads_;
  Labels labels_;
  std::optional<Vec2> mouse_;
  float wheel_ = 0;
  bool asked_to_quit_ = false;
  bool has_window_changed_ = false;
  bool has_new_speaker_ = false;
};

}  // namespace rephrased
