// The window that the game and the editor share, kept as the settings have it.
#pragma once

#include "app/request.hpp"
#include "game/pacer.hpp"
#include "platform/devices.hpp"
#include "platform/window.hpp"
#include "render/renderer.hpp"

namespace rephrased {

class Display {
public:
  // Throws PlatformError or GraphicsError if it cannot show.
  explicit Display(const Request& request, const Settings& settings = {},
                   Window::Kind kind = Window::Kind::shown);

  void follow(const Settings& settings);
  // `compose` is not called if there is no room for a picture. `draw_over` may add to it.
  void show(const std::function<Frame(Pixels)>& compose, const std::function<void()>& draw_over = {});
  // For the rest of a frame that began then.
  void rest(Instant began) const;
  Quality quality() const { return renderer_->quality(); }

  Window window;
  Devices devices{window};

private:
  std::optional<Quality> asked_quality_;
  Settings applied_;
  std::optional<Renderer> renderer_;
};

}  // namespace rephrased
