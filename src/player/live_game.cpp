#include "player/live_game.hpp"

namespace rephrased {
namespace {

SharedLevel same_level_in(const Content& content, const LevelFile& level, Faults& faults) {
  const Content* story = content.for_story(level.content->story);
  std::vector<SharedLevel> levels = content.mod_levels();
  if (story != nullptr && !pack_of(level)) levels = story->campaign.all();
  for (const SharedLevel& each : levels) {
    if (each->file == level.file || (!pack_of(level) && each->key() == level.key())) return each;
  }
  return read_level(to_path(level.file), content.for_file(to_path(level.file)), faults);
}

}  // namespace

LiveGame::LiveGame(Display& display, LoadedContent loaded, Game game, Autosaver* autosaver)
    : display_(&display), autosaver_(autosaver), loaded_(std::move(loaded)), game_(std::move(game)) {
  game_.find_hints_on(RunOn::thread);
  show();
}

LiveGame::~LiveGame() {
  if (autosaver_ != nullptr) autosaver_->finish(game_);
}

void LiveGame::show() {
  shown_.emplace(*display_, game_, *loaded_.typesetter);
  shown_->on_copy = [this](const std::string& payload) {
    if (on_copy) on_copy(payload);
  };
  if (autosaver_ != nullptr) shown_->on_tick = [this] { autosaver_->after_tick(game_); };
}

void LiveGame::take(FileWatcher::Change change) {
  Faults faults;
  const SharedLevel level = change.loaded.content
                                ? same_level_in(*change.loaded.content, *game_.level_visit().level, faults)
                                : nullptr;
  game_.show_trouble(change.trouble + first_error(faults));
  if (!level) return;

  // The sound thread still reads the old content.
  shown_.reset();
  game_.take_content(*change.loaded.content, level);
  loaded_ = std::move(change.loaded);
  show();
}

bool LiveGame::frame() {
  display_->restore_if_lost();
  if (watcher_ && !display_->window.is_hidden()) {
    if (auto change =
            watcher_->poll(platform_time(), *loaded_.content, to_path(game_.level_visit().level->file)))
      take(std::move(*change));
  }
  return shown_->frame() && !game_.wants_to_quit();
}

}  // namespace rephrased
