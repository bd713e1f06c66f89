#include "player/window_game.hpp"

#include <thread>

namespace rephrased {

WindowGame::WindowGame(Display& display, Game& game, Typesetter& typesetter)
    : display_(&display),
      game_(&game),
      presenter_(game, typesetter, RunOn::thread),
      sound_(std::in_place, game.content()) {
  follow_settings();
}

void WindowGame::follow_settings() {
  display_->follow(game_->settings());
  clock_.set_speed(game_->view().in<MenuMode>() ? 1 : game_->settings().game_speed / 100.0);
}

void WindowGame::after_tick() {
  if (on_tick) on_tick();
  if (is_idle_ && game_->notices().empty()) return;
  const Feedback feedback = presenter_.observe();
  game_->feed(raw::CameraHeading{presenter_.heading()});
  if (&sound_->content() != &game_->content()) sound_.emplace(game_->content());
  sound_->play(feedback);
  if (feedback.rumble.strength > 0 && game_->controls().device() == Device::pad)
    display_->devices.pads().rumble(feedback.rumble.strength, feedback.rumble.seconds);
  for (const Notice& notice : game_->notices()) {
    if (notice.kind != Notice::Kind::pattern_copied) continue;
    copy_to_clipboard(notice.payload);
    if (on_copy) on_copy(notice.payload);
  }
}

void WindowGame::note_idleness(Instant now, bool has_input) {
  const auto* menu = game_->view().find<MenuMode>();
  const bool is_paused = menu != nullptr && menu->root().screen == Screen::pause && !menu->is_listening();
  const bool is_hidden = display_->window.is_hidden();
  const bool is_still =
      is_hidden || ((is_paused || game_->controls().is_interrupted()) && game_->messages().empty());
  if (display_->devices.saw_window_change() || has_input || !is_still || game_->trouble() != shown_trouble_)
    last_active_ = now;
  shown_trouble_ = game_->trouble();
  is_idle_ = now - last_active_ > idles_after;
  sound_->speaker().hush(is_hidden || now - last_active_ > mutes_after);
}

bool WindowGame::frame() {
  Devices& devices = display_->devices;
  const std::vector<TimedEvent> events =
      devices.poll([this](Vec2 point) { return presenter_.pointer_at(point); });
  for (const auto& [when, event] : events) clock_.post(when, event);
  if (devices.found_a_speaker()) sound_->speaker().open();

  const Instant now = platform_time();
  // The picture may have moved under a mouse that has not.
  if (const std::optional<Vec2> mouse = devices.mouse();
      mouse && !is_idle_ && game_->controls().is_pointing())
    clock_.post(now, at_rest(presenter_.pointer_at(*mouse)));
  note_idleness(now, !events.empty());
  const float blend = clock_.run_until(now, *game_, [this] { after_tick(); });
  follow_settings();
  show_cursor(game_->view().shows_cursor() && game_->controls().device() == Device::keyboard);
  if (!is_idle_ && !display_->window.is_hidden())
    display_->show([&](Pixels screen) { return presenter_.compose(devices.labels(), screen, blend); });
  return !devices.asked_to_quit();
}

}  // namespace rephrased
