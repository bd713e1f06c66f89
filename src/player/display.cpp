#include "player/display.hpp"

#include <thread>

namespace rephrased {

Display::Display(Pixels size, std::optional<Quality> asked, const Settings& settings, Window::Kind kind,
                 GlLoader load)
    : window(kind, size.width, size.height), load_(load), asked_quality_(asked) {
  renderer_.emplace(load_, Quality::low);
  applied_.quality = settings.quality;
  choose_quality();
  follow(settings);
}

void Display::choose_quality() {
  const std::optional<Quality> chosen = quality_for(asked_quality_, applied_);
  governor_.reset();
  governed_size_ = window.size_in_pixels();
  // With no graphics card, finding that out by trial would take the first ten seconds.
  if (!chosen) governor_.emplace(renderer_->is_software() ? Quality::low : Quality::high);
  renderer_->set_quality(chosen ? *chosen : governor_->quality());
}

void Display::follow(const Settings& settings) {
  if (settings == applied_) return;
  const Settings before = std::exchange(applied_, settings);
  if (settings.quality != before.quality) {
    asked_quality_.reset();  // The command line's holds until the player chooses.
    choose_quality();
  }
  if (settings.fullscreen != before.fullscreen) window.set_fullscreen(settings.fullscreen);
  if (settings.vsync != before.vsync) set_vsync(settings.vsync);
}

void Display::restore_if_lost(const std::function<void()>& let_go) {
  if (!renderer_->is_lost()) return;
  const Quality quality = renderer_->quality();
  if (let_go) let_go();
  renderer_.reset();
  window.renew_context();
  set_vsync(applied_.vsync);
  renderer_.emplace(load_, quality);
}

void Display::show(const std::function<Frame(Pixels)>& compose, const std::function<void()>& draw_over) {
  const Cell size = window.size_in_pixels();
  // A much smaller window may afford more.
  if (governor_ && size.x * size.y * 3 < governed_size_.x * governed_size_.y * 2) choose_quality();
  governed_size_ = std::max(governed_size_, size);
  const Instant began = platform_time();
  if (size.x > 0 && size.y > 0) renderer_->draw_to_window(compose({size.x, size.y}), {size.x, size.y});
  if (draw_over) draw_over();
  window.swap();
  has_shown_ = true;
  if (!governor_) return;
  const Instant capped =
      applied_.frame_cap > 0 ? Instant(std::chrono::seconds(1)) / applied_.frame_cap : Instant();
  governor_->note_frame(platform_time() - began, std::max(capped, window.refresh_period()));
  renderer_->set_quality(std::min(governor_->quality(), renderer_->quality()));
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
