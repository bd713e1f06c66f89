#include "app/live_game.hpp"

#include "app/background_counsel.hpp"

namespace rephrased {
namespace {

SharedLevel same_level_in(const Content& content, const LevelFile& level, Faults& faults) {
  for (const SharedLevel& each : content.campaign.all()) {
    if (each->file == level.file) return each;
  }
  for (const ModLevel& entry : content.mod_levels) {
    if (entry.level && entry.level->file == level.file) return entry.level;
  }
  return read_level(to_path(level.file), content, faults);
}

}  // namespace

LiveGame::LiveGame(Display& display, ContentSource source, Edition edition, Game game, Keeper* keeper)
    : display_(&display),
      keeper_(keeper),
      edition_(std::move(edition)),
      game_(std::move(game)),
      lookout_(std::move(source)) {
  show();
}

LiveGame::~LiveGame() {
  if (keeper_ != nullptr) keeper_->finish(game_);
}

void LiveGame::show() {
  game_.take_counsel(std::make_shared<BackgroundCounsel>(*edition_.content));
  shown_.emplace(*display_, game_, *edition_.typesetter);
  shown_->on_copy = [this](const std::string& payload) {
    if (on_copy) on_copy(payload);
  };
  if (keeper_ != nullptr) shown_->on_tick = [this] { keeper_->after_tick(game_); };
}

void LiveGame::take(Lookout::Change change) {
  Faults faults;
  const SharedLevel level =
      change.edition.content ? same_level_in(*change.edition.content, *game_.outer_level(), faults) : nullptr;
  game_.show_trouble(change.trouble + first_error(faults));
  if (!level) return;

  // Saves that are on their way, and the sound thread, still read the old content.
  if (keeper_ != nullptr) keeper_->finish(game_);
  shown_.reset();
  game_.take_content(*change.edition.content, level);
  edition_ = std::move(change.edition);
  show();
}

bool LiveGame::run_frame() {
  if (auto change = display_->window.is_hidden() ? std::nullopt
                                                 : lookout_.look(platform_time(), edition_.content,
                                                                 to_path(game_.outer_level()->file)))
    take(std::move(*change));
  return shown_->run_frame() && !game_.wants_to_quit();
}

}  // namespace rephrased
