// The game in a window: devices in, picture and sound out, a frame at a time.
#pragma once

#include "app/presenter.hpp"
#include "app/request.hpp"
#include "audio/mixer.hpp"
#include "game/pacer.hpp"
#include "platform/devices.hpp"
#include "platform/speaker.hpp"
#include "render/renderer.hpp"

namespace rephrased {

class WindowGame {
public:
  // `game` and `typesetter` must outlive this. Throws PlatformError or GraphicsError if it cannot show.
  WindowGame(Game& game, Typesetter& typesetter, const Request& request);

  // Runs the ticks that are due, and draws. Returns whether the player wants to go on.
  bool run_frame();

  const Devices& devices() const { return devices_; }
  Quality quality() const { return renderer_->quality(); }
  bool has_sound() const { return speaker_.is_heard(); }

  // Called with each pattern that is copied, after it has gone to the clipboard.
  std::function<void(const std::string&)> on_copy;

  std::function<void()> on_tick;

private:
  void follow_settings();
  void after_tick();

  Game* game_;
  Window window_;
  std::optional<Quality> asked_quality_;
  Settings applied_;
  std::optional<Renderer> renderer_;
  Devices devices_{window_};
  Presenter presenter_;
  Mixer mixer_;
  Speaker speaker_;
  Pacer pacer_{platform_time()};
};

}  // namespace rephrased
