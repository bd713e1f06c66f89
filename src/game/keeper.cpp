#include "game/keeper.hpp"

#include <algorithm>

namespace rephrased {

namespace {

constexpr int saving_interval = to_ticks(3);
constexpr int settings_errand = 0;  // A slot's is its number, and its erasing the negative.

}  // namespace

Keeper::Keeper(const Path& folder, Faults& faults, std::unique_ptr<Courier> courier)
    : faults_(&faults), home_(folder), courier_(std::move(courier)) {
  faults.insert(faults.end(), news_.faults.begin(), news_.faults.end());
}

Game Keeper::open_game(const Content& content, const SharedLevel& level) {
  const std::optional<Save>& save = shelf_[settings_.slot - 1].save;
  Game game = level ? Game(content, level, save ? save->progress : Progress{}, settings_)
                    : Game(content, shelf_, settings_);
  if (level) game.stock(shelf_);
  for (const Tiding tiding : news_.tidings) game.tell(tiding);
  return game;
}

void Keeper::save(const Game& game) {
  since_saved_ = 0;
  if (game.is_at_title()) return;
  progress_ = game.notebook().progress();
  steps_ = game.steps();
  sol_ = game.world().sol.at;
  const int slot = game.settings().slot;
  courier_->send(slot,
                 [this, slot, snapshot = game.snapshot()] { return home_.store(slot, snapshot.to_save()); });
}

// A failure is told once, and tried again until it passes.
void Keeper::hear_back(Game& game) {
  for (const std::optional<Fault>& fault : courier_->collect()) {
    if (!fault || std::exchange(is_failing_, true)) continue;
    if (std::ranges::count(*faults_, fault->cause, &Fault::cause) == 0) faults_->push_back(*fault);
    game.tell(Tiding::write_failed);
  }
}

void Keeper::after_tick(Game& game) {
  for (const Notice& notice : game.notices()) {
    if (notice.kind == Notice::Kind::slot_erased)
      courier_->send(-notice.slot, [this, slot = notice.slot] { return home_.erase(slot); });
  }
  const bool is_due = ++since_saved_ >= saving_interval;
  const bool retries = is_due && std::exchange(is_failing_, false);
  if (game.settings() != settings_ || retries) {
    settings_ = game.settings();
    courier_->send(settings_errand, [this, settings = settings_] { return home_.store(settings); });
  }
  const bool has_paused = std::exchange(mode_, game.mode()) != Mode::menu && mode_ == Mode::menu;
  const bool has_come_to_rest = std::exchange(was_watching_, game.world().watching) && !was_watching_;
  const bool has_moved = game.steps() != steps_ || game.notebook().progress() != progress_ ||
                         has_notice(game.notices(), Notice::Kind::level_entered);
  if (has_paused || has_come_to_rest || has_moved || retries || (is_due && game.world().sol.at != sol_))
    save(game);
  hear_back(game);
}

void Keeper::finish(Game& game) {
  is_failing_ = false;
  if (game.settings() != settings_)
    courier_->send(settings_errand, [this, settings = game.settings()] { return home_.store(settings); });
  save(game);
  courier_->wait();
  hear_back(game);
}

}  // namespace rephrased
