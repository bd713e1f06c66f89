#include "app/window_game.hpp"

#include <thread>

namespace rephrased {

namespace {

// A hidden window is not held to the display's rate, and would otherwise take a whole core.
constexpr std::chrono::milliseconds shortest_frame{2};

}  // namespace

WindowGame::WindowGame(Game& game, Typesetter& typesetter, const Request& request)
    : game_(&game),
      window_(Window::Kind::shown, request.size.width, request.size.height),
      asked_quality_(request.quality),
      presenter_(game, typesetter),
      mixer_(game.content().sounds, game.content().banks),
      speaker_(sample_rate, channel_count, [this](std::span<float> samples) { mixer_.mix(samples); }) {
  follow_settings();
}

void WindowGame::follow_settings() {
  Settings settings = game_->settings();
  if (devices_.asked_for_fullscreen()) {
    settings.fullscreen = !settings.fullscreen;
    game_->change_settings(settings);
  }
  if (!renderer_ || settings.quality != applied_.quality) {
    // The command line's holds until the player chooses.
    if (renderer_) asked_quality_.reset();
    renderer_.reset();
    renderer_.emplace(find_gl_function, quality_for(asked_quality_, settings));
  }
  if (settings.fullscreen != applied_.fullscreen) window_.set_fullscreen(settings.fullscreen);
  if (settings.vsync != applied_.vsync) set_vsync(settings.vsync);
  pacer_.set_speed(game_->mode() == Mode::menu ? 1 : settings.game_speed / 100.0);
  applied_ = std::move(settings);
}

void WindowGame::after_tick() {
  const Feedback feedback = presenter_.observe();
  game_->feed(raw::CameraHeading{presenter_.heading()});
  if (has_sound()) {
    mixer_.sustain(feedback.soundscape);
    for (const Cue& cue : feedback.cues) mixer_.play(cue);
  }
  if (feedback.rumble.strength > 0 && game_->controls().device() == Device::pad)
    devices_.pads().rumble(feedback.rumble.strength, feedback.rumble.seconds);
  for (const Notice& notice : game_->notices()) {
    if (notice.kind != Notice::Kind::pattern_copied) continue;
    copy_to_clipboard(notice.payload);
    if (on_copy) on_copy(notice.payload);
  }
  if (on_tick) on_tick();
}

bool WindowGame::run_frame() {
  for (const auto& [when, event] : devices_.poll([this](Vec2 point) { return presenter_.pointer_at(point); }))
    pacer_.post(when, event);
  if (devices_.found_a_speaker()) speaker_.open();
  const Instant now = platform_time();
  const float blend = pacer_.run_until(now, *game_, [this] { after_tick(); });
  follow_settings();
  show_cursor(game_->shows_cursor() && game_->controls().device() == Device::keyboard);

  if (const Cell size = window_.size_in_pixels(); size.x > 0 && size.y > 0) {
    const Pixels screen{size.x, size.y};
    renderer_->draw_to_window(presenter_.compose(devices_.labels(), screen, blend), screen);
    window_.swap();
  }
  const Instant frame =
      applied_.frame_cap > 0 ? Instant(std::chrono::seconds(1)) / applied_.frame_cap : shortest_frame;
  std::this_thread::sleep_for(now + frame - platform_time());
  return !devices_.asked_to_quit() && !game_->wants_to_quit();
}

}  // namespace rephrased
