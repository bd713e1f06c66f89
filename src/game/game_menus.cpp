// The part of the game that is outside any puzzle: the title, save slots, pausing and settings.

#include "game/game.hpp"
#include "input/rebinding.hpp"

namespace rephrased {

Game::Game(const Content& content, Shelf shelf, Settings settings)
    : Game(content, content.campaign.levels.front().level, {}, std::move(settings)) {
  shelf_ = std::make_shared<const Shelf>(std::move(shelf));
  open_slot(settings_.slot);
  if (std::ranges::count(content.mod_levels, "", &ModLevel::name) > 0) tell(Tiding::mod_left_out);
  show_menu(Screen::title);
}

void Game::show_menu(Screen root) {
  put_tools_away();
  menus_.open(root);
  attention_ = {InputMode::ui_only};
  keep_up();
}

void Game::open_slot(int slot) {
  settings_.slot = slot;
  const Save save = (*shelf_)[slot - 1].save.value_or(Save{});
  const SharedLevel saved = content_->campaign.find(save.progress.level);
  notebook_ = Notebook(content_->words.lexicon, save.progress);
  outside_.reset();
  has_new_memory_ = false;
  load(saved ? saved : content_->campaign.levels.front().level);

  const bool has_puzzle = save.puzzle && save.puzzle->level == save.progress.level;
  const bool is_resumed = saved && has_puzzle && resume_puzzle(puzzle_, *save.puzzle, *level_, *content_);
  if (!is_resumed && (has_puzzle || (!saved && !save.progress.level.empty()))) tell(Tiding::puzzle_lost);
  arrive();
  take_counsel(counsel_);
  if (save.progress.is_in_palace) swap_palace();
}

void Game::shelve(int slot, std::optional<Save> save) {
  Shelf shelf = *shelf_;
  // A visit to a mod's level leaves the campaign's puzzle as it was.
  if (save && !save->puzzle && shelf[slot - 1].save) save->puzzle = shelf[slot - 1].save->puzzle;
  if (!shelf[slot - 1].is_locked) shelf[slot - 1].save = std::move(save);
  stock(std::move(shelf));
}

Snapshot Game::snapshot() const {
  const SharedLevel& level = outer_level();
  const Puzzle& puzzle = outside_ ? outside_->puzzle : puzzle_;
  const Sol& sol = puzzle.world().sol;
  const bool is_kept = content_->campaign.find(level->id) == level;
  Snapshot snapshot{content_,       notebook_.progress(), is_kept ? level : nullptr, puzzle.checkpoint(),
                    puzzle.world(), puzzle.history(),     puzzle.moves_by_step()};
  snapshot.progress.is_in_palace = outside_.has_value();
  if (is_kept) snapshot.progress.sol = {sol.at.x, sol.at.y, sol.at.z, sol.facing.x, sol.facing.y};
  return snapshot;
}

void Game::tell(Tiding tiding) {
  if (std::ranges::count(tidings_, tiding) == 0) tidings_.push_back(tiding);
}

void Game::change_settings(const Settings& settings) {
  if (settings.bindings != settings_.bindings || !bindings_) {
    bindings_ =
        std::make_shared<const std::vector<LayerBindings>>(rebound(content_->bindings, settings.bindings));
    controls_.rebind(*bindings_);
  }
  settings_ = settings;
  controls_.set_dead_zones(static_cast<float>(settings.left_dead_zone) / 100,
                           static_cast<float>(settings.right_dead_zone) / 100);
  keep_up();
}

void Game::pause() {
  attention_ = {InputMode::ui_only, attention_.focus.value_or(0)};
  menus_.open(Screen::pause, *attention_.focus);
}

void Game::unpause() {
  attention_.mode = drawing_ ? InputMode::game_and_ui : InputMode::game_only;
  is_waiting_for_player_ = false;
}

// In Mind Drawing the world already stands still.
void Game::mind_interruptions() {
  const bool is_away = controls_.is_interrupted();
  if (std::exchange(was_away_, is_away) == is_away) return;
  if (is_away && mode() != Mode::menu && !drawing_) {
    pause();
    is_waiting_for_player_ = true;
  } else if (!is_away && is_waiting_for_player_ && mode() == Mode::menu &&
             menus_.top().screen == Screen::pause) {
    unpause();
  }
}

void Game::tick_menu(std::optional<Action> action) {
  Settings settings = settings_;
  const Menus::Choice choice = menus_.tick(*this, action, settings, notices_);
  if (menus_.root().screen == Screen::pause) attention_.focus = menus_.root().focus;
  if (settings != settings_) change_settings(settings);

  switch (choice.order) {
    case Order::resume: return unpause();
    case Order::quit: wants_to_quit_ = true; return;
    case Order::to_title: shelve(settings_.slot, snapshot().to_save()); return show_menu(Screen::title);
    case Order::open_slot:
      if (choice.slot != settings_.slot || content_->campaign.act_of(*outer_level()) == 0)
        open_slot(choice.slot);
      break;
    case Order::erase_slot:
      shelve(choice.slot, std::nullopt);
      notices_.push_back({.kind = Notice::Kind::slot_erased, .slot = choice.slot});
      if (choice.slot == settings_.slot) open_slot(choice.slot);
      return;
    case Order::reset:
      put_tools_away();
      go_back(true);
      break;
    case Order::skip:
      notebook_.note_skipped(*level_);
      depart(Departure::next_level, next_level());
      break;
    case Order::leave: depart(Departure::next_level, journey().way_out_of(*level_)); break;
    case Order::palace: depart(Departure::palace); break;
    case Order::play_mod:
      outside_.reset();
      depart(Departure::next_level, content_->mod_levels[choice.slot].level);
      finish_departure();
      leaving_ = 0;
      break;
    default: return;
  }
  menus_.open(Screen::pause);
  attention_.focus.reset();
  unpause();
}

}  // namespace rephrased
