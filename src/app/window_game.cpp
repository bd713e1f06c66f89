#include "app/window_game.hpp"

#include <thread>

#include "audio/synth.hpp"

namespace rephrased {
namespace {

// A hidden window is not held to the display's rate, and would otherwise take a whole core.
constexpr std::chrono::milliseconds shortest_frame{2};

}  // namespace

WindowGame::WindowGame(Game& game, Typesetter& typesetter, const Request& request)
    : game_(&game),
      window_(Window::Kind::shown, request.size.width, request.size.height),
      renderer_(find_gl_function, request.quality),
      presenter_(game, typesetter),
      mixer_(game.content().sounds, game.content().banks),
      speaker_(sample_rate, channel_count, [this](std::span<float> samples) { mixer_.mix(samples); }) {}

void WindowGame::after_tick() {
  const Feedback feedback = presenter_.observe();
  game_->feed(raw::CameraHeading{presenter_.heading()});
  if (has_sound()) {
    mixer_.sustain(feedback.soundscape);
    for (const Cue& cue : feedback.cues) mixer_.play(cue);
  }
  if (feedback.rumble.strength > 0 && game_->controls().device() == Device::pad) {
    devices_.pads().rumble(feedback.rumble.strength, feedback.rumble.seconds);
  }
  for (const Notice& notice : game_->notices()) {
    if (notice.kind != Notice::Kind::pattern_copied) continue;
    copy_to_clipboard(notice.payload);
    if (on_copy) on_copy(notice.payload);
  }
}

bool WindowGame::run_frame() {
  for (const auto& [when, event] :
       devices_.poll([this](Vec2 point) { return presenter_.pointer_at(point); })) {
    pacer_.post(when, event);
  }
  if (devices_.found_a_speaker()) speaker_.open();
  const Instant now = platform_time();
  const float blend = pacer_.run_until(now, *game_, [this] { after_tick(); });
  show_cursor(game_->shows_cursor() && game_->controls().device() == Device::keyboard);

  if (const Cell size = window_.size_in_pixels(); size.x > 0 && size.y > 0) {
    const Pixels screen{size.x, size.y};
    renderer_.draw_to_window(presenter_.compose(devices_.labels(), screen, blend), screen);
    window_.swap();
  }
  std::this_thread::sleep_for(now + shortest_frame - platform_time());
  return !devices_.asked_to_quit() && !game_->wants_to_quit();
}

}  // namespace rephrased
