// The window that the game and the editor share, kept as the settings have it.
#pragma once

#include "game/tick_clock.hpp"
#include "platform/devices.hpp"
#include "platform/window.hpp"
#include "render/renderer.hpp"
#include "saves/settings.hpp"

namespace rephrased {

// The command line comes before the setting. Nothing, if neither chooses.
inline std::optional<Quality> quality_for(std::optional<Quality> asked, const Settings& settings) {
  return asked || settings.quality == 0 ? asked : static_cast<Quality>(settings.quality - 1);
}

class Display {
public:
  // Throws PlatformError or GraphicsError if it cannot show.
  Display(Pixels size, std::optional<Quality> asked, const Settings& settings = {},
          Window::Kind kind = Window::Kind::shown);

  void follow(const Settings& settings);
  // `compose` is not called if there is no room for a picture. `draw_over` may add to it.
  void show(const std::function<Frame(Pixels)>& compose, const std::function<void()>& draw_over = {});
  // Calls `frame` until it returns false, and sleeps away the time that each leaves. Where something else
  // drives the frames, as a browser does, this is all that is left out.
  void loop(const std::function<bool()>& frame);

  Quality quality() const { return renderer_->quality(); }

  Window window;
  Devices devices{window};

private:
  std::optional<Quality> asked_quality_;
  Settings applied_;
  bool has_shown_ = false;  // In this frame.
  std::optional<Renderer> renderer_;
};

}  // namespace rephrased
