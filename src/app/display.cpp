#include "app/display.hpp"

#include <thread>

namespace rephrased {

Display::Display(const Request& request, const Settings& settings, Window::Kind kind)
    : window(kind, request.size.width, request.size.height), asked_quality_(request.quality) {
  follow(settings);
}

void Display::follow(const Settings& settings) {
  if (renderer_ && settings == applied_) return;
  if (!renderer_ || settings.quality != applied_.quality) {
    // The command line's holds until the player chooses.
    if (renderer_) asked_quality_.reset();
    renderer_.reset();
    renderer_.emplace(find_gl_function, quality_for(asked_quality_, settings));
  }
  if (settings.fullscreen != applied_.fullscreen) window.set_fullscreen(settings.fullscreen);
  if (settings.vsync != applied_.vsync) set_vsync(settings.vsync);
  applied_ = settings;
}

void Display::show(const std::function<Frame(Pixels)>& compose, const std::function<void()>& draw_over) {
  if (const Cell size = window.size_in_pixels(); size.x > 0 && size.y > 0)
    renderer_->draw_to_window(compose({size.x, size.y}), {size.x, size.y});
  if (draw_over) draw_over();
  window.swap();
}

void Display::rest(Instant began) const {
  // Without vertical sync, nothing else would keep it from taking a whole core.
  constexpr std::chrono::milliseconds shortest_frame{2};
  const Instant frame =
      applied_.frame_cap > 0 ? Instant(std::chrono::seconds(1)) / applied_.frame_cap : shortest_frame;
  std::this_thread::sleep_for(began + frame - platform_time());
}

}  // namespace rephrased
