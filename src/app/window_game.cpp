#include "app/window_game.hpp"

#include <thread>

#include "audio/synth.hpp"

namespace rephrased {
namespace {

constexpr std::chrono::milliseconds nap{40};

}  // namespace

WindowGame::WindowGame(Display& display, Game& game, Typesetter& typesetter)
    : display_(&display),
      game_(&game),
      presenter_(game, typesetter),
      mixer_(game.content().sounds, game.content().banks),
      speaker_(sample_rate, channel_count, [this](std::span<float> samples) { mixer_.mix(samples); }) {
  follow_settings();
}

void WindowGame::follow_settings() {
  if (display_->devices.asked_for_fullscreen()) {
    Settings settings = game_->settings();
    settings.fullscreen = !settings.fullscreen;
    game_->change_settings(settings);
  }
  display_->follow(game_->settings());
  pacer_.set_speed(game_->mode() == Mode::menu ? 1 : game_->settings().game_speed / 100.0);
}

// Only the latest soundscape matters, but every cue does.
void WindowGame::sound(const Feedback& feedback) {
  to_mixer_.send(feedback.cues.empty() ? 0 : ++cue_errands_, [this, feedback] {
    for (const Cue& cue : feedback.cues) mixer_.play(cue);
    mixer_.sustain(feedback.soundscape);
    return std::optional<Fault>();
  });
  to_mixer_.collect();
}

void WindowGame::after_tick() {
  if (on_tick) on_tick();
  if (is_dozing_ && game_->notices().empty()) return;
  const Feedback feedback = presenter_.observe();
  game_->feed(raw::CameraHeading{presenter_.heading()});
  if (has_sound()) sound(feedback);
  if (feedback.rumble.strength > 0 && game_->controls().device() == Device::pad)
    display_->devices.pads().rumble(feedback.rumble.strength, feedback.rumble.seconds);
  for (const Notice& notice : game_->notices()) {
    if (notice.kind != Notice::Kind::pattern_copied) continue;
    copy_to_clipboard(notice.payload);
    if (on_copy) on_copy(notice.payload);
  }
}

void WindowGame::doze_if_idle(Instant now, bool has_input) {
  const Menus& menus = game_->menus();
  const bool is_paused =
      game_->mode() == Mode::menu && menus.root().screen == Screen::pause && !menus.is_listening();
  const bool is_hidden = display_->window.is_hidden();
  const bool is_still =
      is_hidden || ((is_paused || game_->controls().is_interrupted()) && game_->tidings().empty());
  if (display_->devices.saw_window_change() || has_input || !is_still || game_->trouble() != shown_trouble_)
    stirred_ = now;
  shown_trouble_ = game_->trouble();
  is_dozing_ = now - stirred_ > dozes_after;
  speaker_.hush(is_hidden || now - stirred_ > hushes_after);
}

bool WindowGame::run_frame() {
  Devices& devices = display_->devices;
  const std::vector<TimedEvent> events =
      devices.poll([this](Vec2 point) { return presenter_.pointer_at(point); });
  for (const auto& [when, event] : events) pacer_.post(when, event);
  if (devices.found_a_speaker()) speaker_.open();

  const Instant now = platform_time();
  doze_if_idle(now, !events.empty());
  const float blend = pacer_.run_until(now, *game_, [this] { after_tick(); });
  follow_settings();
  show_cursor(game_->shows_cursor() && game_->controls().device() == Device::keyboard);
  if (is_dozing_ || display_->window.is_hidden()) {
    std::this_thread::sleep_for(nap);
  } else {
    display_->show([&](Pixels screen) { return presenter_.compose(devices.labels(), screen, blend); });
    display_->rest(now);
  }
  return !devices.asked_to_quit();
}

}  // namespace rephrased
