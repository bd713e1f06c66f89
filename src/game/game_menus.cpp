// The part of the game that pauses, and does what a menu has chosen.
#include "game/game.hpp"
#include "game/visit/puzzle_actions.hpp"

namespace rephrased {

void Game::pause() {
  Visit& visit = visits_.back();
  visit.attention.focus = visit.attention.focus.value_or(0);
  visit.modes.emplace_back(MenuMode(Screen::pause, *visit.attention.focus));
  refresh();
}

void Game::unpause() {
  if (view().in<MenuMode>()) visits_.back().modes.pop_back();
  visits_.back().attention.mode = InputMode::game_only;
}

// In Mind Drawing the world already stands still.
void Game::mind_interruptions() {
  const bool is_away = controls_.is_interrupted();
  if (std::exchange(was_away_, is_away) == is_away) return;
  if (is_away && !view().in<MenuMode>() && !view().in<DrawingMode>()) {
    pause();
    std::get<MenuMode>(visits_.back().modes.back()).waits_for_player = true;
  } else if (!is_away && view().in<MenuMode>() && menu().waits_for_player &&
             menu().top().screen == Screen::pause) {
    unpause();
  }
}

void Game::carry_out(const MenuChoice& choice) {
  if (choice.command == MenuCommand::resume) return unpause();
  if (choice.command == MenuCommand::quit) wants_to_quit_ = true;
  if (choice.command == MenuCommand::quit || choice.command == MenuCommand::default_bindings) return;

  MenuMode open_menu = menu();
  unpause();
  ModeContext context = context_for({});
  context.visit.attention.focus.reset();
  const bool is_at_home =
      profile_.open_key() == SaveKey{settings().slot, content_->story} && !level_visit().pack;
  const auto continue_in = [this](int slot, const Content& story) {
    store_visit(nullptr);
    open_save(slot, story);
    continue_save();
  };
  if (choice.command != MenuCommand::open_slot) context.visit.close_modes(notices_);

  switch (choice.command) {
    case MenuCommand::reset: return go_back(context, true);
    case MenuCommand::redo: return redo(context);
    case MenuCommand::look: LookMode::open(context); return apply(context);
    case MenuCommand::skip:
      profile_.notebook.note_skipped(*level());
      context.visit.is_skipped = true;
      context.depart({Departure::next_level, view().campaign_progress().after(*level())});
      return apply(context);
    case MenuCommand::leave:
      context.depart({Departure::next_level, view().campaign_progress().way_out_of(*level())});
      return apply(context);
    case MenuCommand::travel:
      context.depart({Departure::by_map, content().campaign.chapters[choice.slot - 1].district});
      return apply(context);
    case MenuCommand::palace: context.depart({Departure::palace}); return apply(context);
    case MenuCommand::play_mod: return go_to(content_->mod_entries[choice.slot].level);
    case MenuCommand::play_story:
      return continue_in(settings().slot, content_->for_mod(content_->mod_entries[choice.slot].mod));
    case MenuCommand::open_slot:
      if (choice.slot != settings().slot || !is_at_home) continue_in(choice.slot, *content_);
      return;
    case MenuCommand::to_title:
      is_at_home ? store_visit(nullptr) : continue_in(settings().slot, *content_);
      open_menu = MenuMode(Screen::title);
      break;
    case MenuCommand::erase_slot:
      profile_.erase({choice.slot, content_->story});
      notices_.push_back({Notice::Kind::slot_erased});
      if (choice.slot == settings().slot) {
        open_save(choice.slot, *content_);
        continue_save();
      }
      break;
    default: break;
  }
  visits_.back().modes.emplace_back(std::move(open_menu));
}

}  // namespace rephrased
