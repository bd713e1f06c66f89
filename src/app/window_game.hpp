// The game in a window: devices in, picture and sound out, a frame at a time.
#pragma once

#include "app/background_courier.hpp"
#include "app/display.hpp"
#include "app/presenter.hpp"
#include "audio/mixer.hpp"
#include "platform/speaker.hpp"

namespace rephrased {

// When paused or hidden with nothing happening, it first stops drawing, and later the music.
inline constexpr std::chrono::seconds dozes_after{2};
inline constexpr std::chrono::seconds hushes_after{20};

class WindowGame {
public:
  // All three must outlive this.
  WindowGame(Display& display, Game& game, Typesetter& typesetter);

  // Runs the ticks that are due, and draws. Returns false if the player has closed the window.
  bool run_frame();

  bool has_sound() const { return speaker_.is_heard(); }
  // Hidden, or paused with nothing happening: it then draws nothing, and mostly sleeps.
  bool is_dozing() const { return is_dozing_; }

  // Called with each pattern that is copied, after it has gone to the clipboard.
  std::function<void(const std::string&)> on_copy;
  std::function<void()> on_tick;

private:
  void follow_settings();
  void after_tick();
  void sound(const Feedback& feedback);
  void doze_if_idle(Instant now, bool has_input);

  Display* display_;
  Game* game_;
  Presenter presenter_;
  Mixer mixer_;
  Speaker speaker_;
  BackgroundCourier to_mixer_;  // A sound is synthesised on first use, which no frame should wait for.
  int cue_errands_ = 0;
  Pacer pacer_{platform_time()};
  Instant stirred_ = platform_time();
  std::string shown_trouble_;
  bool is_dozing_ = false;
};

}  // namespace rephrased
