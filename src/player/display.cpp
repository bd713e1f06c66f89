#include "player/display.hpp"

#include <thread>

namespace rephrased {

Display::Display(Pixels size, std::optional<Quality> asked, const Settings& settings, Window::Kind kind)
    : window(kind, size.width, size.height), asked_quality_(asked) {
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
  has_shown_ = true;
}

void Display::loop(const std::function<bool()>& frame) {
  using namespace std::chrono_literals;
  for (Instant began = platform_time(); frame(); began = platform_time()) {
    // Without vertical sync, nothing else would keep it from taking a whole core.
    const Instant shortest = applied_.frame_cap > 0 ? Instant(1s) / applied_.frame_cap : Instant(2ms);
    std::this_thread::sleep_for(began + (std::exchange(has_shown_, false) ? shortest : 40ms) -
                                platform_time());
  }
}

}  // namespace rephrased
