// The game in a window: devices in, picture and sound out, a frame at a time.
#pragma once

#include "player/display.hpp"
#include "player/presenter.hpp"
#include "player/sound_output.hpp"

namespace rephrased {

// When paused or hidden with nothing happening, it first stops drawing, and later the music.
inline constexpr std::chrono::seconds idles_after{2};
inline constexpr std::chrono::seconds mutes_after{20};

class WindowGame {
public:
  // All three must outlive this.
  WindowGame(Display& display, Game& game, Typesetter& typesetter);

  // Runs the ticks that are due, and draws. It never waits. Returns false if the player has closed the
  // window.
  bool frame();

  bool has_sound() const { return sound_->speaker().is_heard(); }
  // Hidden, or paused with nothing happening: it then draws nothing, and mostly sleeps.
  bool is_idle() const { return is_idle_; }

  // Called with each pattern that is copied, after it has gone to the clipboard.
  std::function<void(const std::string&)> on_copy;
  std::function<void()> on_tick;

private:
  void follow_settings();
  void after_tick();

  void note_idleness(Instant now, bool has_input);

  Display* display_;
  Game* game_;
  Presenter presenter_;
  std::optional<SoundOutput> sound_;
  TickClock clock_{platform_time()};
  Instant last_active_ = platform_time();
  std::string shown_trouble_;
  bool is_idle_ = false;
};

}  // namespace rephrased
