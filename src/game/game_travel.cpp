// The part of the game that goes between places: through goals and doorways, and into the Mind Palace.
#include <algorithm>

#include "base/text.hpp"
#include "game/game.hpp"
#include "world/space.hpp"

namespace rephrased {

bool Game::is_by(Cell cell) const {
  const Point middle = centre_of({cell});
  return length_of(middle.x - world().sol.at.x, middle.y - world().sol.at.y) < metre * 5 / 4 &&
         std::abs(rules().level.ground.height(cell) - world().sol.passing.height) <= 1;
}

bool Game::is_in_mod_level() const {
  return std::ranges::count(content_->mod_levels, level_, &ModLevel::level) > 0;
}

bool Game::can_leave() const {
  if (!world().won || world().sol.at.cell() != rules().level.goal || !can_act(rules(), world())) return false;
  const std::optional<Offer> offer = current_offer(rules(), world());
  return (is_in_campaign() || is_in_mod_level()) && !(offer && offer->use == Use::unlock);
}

// Whatever else his hand could do comes first.
bool Game::is_empty_handed() const {
  return can_act(rules(), world()) && !current_offer(rules(), world());
}

std::optional<Cell> Game::orb_in_reach() const {
  const auto orb = std::ranges::find_if(level_->orbs, [this](Cell cell) { return is_by(cell); });
  return orb == level_->orbs.end() || !is_empty_handed() ? std::nullopt : std::optional(*orb);
}

Standing Game::standing_of(const Doorway& doorway) const {
  const SharedLevel beyond = content_->campaign.find(doorway.level);
  return beyond ? journey().standing_of(*beyond) : Standing::shut;
}

const Doorway* Game::doorway_in_reach() const {
  const Doorway* nearest = nullptr;
  const auto distance = [this](const Doorway& doorway) {
    return steps_between(doorway.cell, world().sol.at.cell());
  };
  for (const Doorway& doorway : level_->doorways) {
    if (is_by(doorway.cell) && standing_of(doorway) != Standing::hidden &&
        (nearest == nullptr || distance(doorway) < distance(*nearest)))
      nearest = &doorway;
  }
  return nearest != nullptr && is_empty_handed() ? nearest : nullptr;
}

bool Game::lacks_memories() const {
  return rules().level.memories < memories_wanted(rules().level);
}

bool Game::can_skip() const {
  return is_in_campaign() && !world().won && !lacks_memories() && !level_->level.is_ending;
}

void Game::depart(Departure departure, SharedLevel destination) {
  put_tools_away();
  departure_ = departure;
  destination_ = std::move(destination);
  leaving_ = leaving_ticks;
  notice(Notice::Kind::level_left);
}

void Game::load(SharedLevel level) {
  level_ = std::move(level);
  Level puzzle = level_->level;
  if (content_->campaign.is_district(*level_))
    puzzle.memories = journey().memories_in(content_->campaign.act_of(*level_));
  puzzle_ = Puzzle(rules_for(*content_, puzzle));
}

void Game::finish_departure() {
  if (departure_ == Departure::palace) return swap_palace();
  const std::string left = to_lower(level_->id);
  load(std::exchange(destination_, nullptr));
  // He comes out of the doorway that leads back, unless he has come up the river by the goal.
  const auto back = std::ranges::find(level_->doorways, left, &Doorway::level);
  if (back != level_->doorways.end()) puzzle_.put_sol(back->cell);
  arrive();
  if (std::exchange(has_new_memory_, false) && content_->campaign.is_district(*level_))
    notice(Notice::Kind::memory_brought);
  take_counsel(counsel_);
  if (departure_ == Departure::ending) show_menu(Screen::ending);
}

void Game::take_content(const Content& content, SharedLevel level) {
  put_tools_away();
  const bool was_in_palace = outside_.has_value();
  if (was_in_palace) swap_palace();
  Snapshot before = snapshot();
  before.level = level_;
  const Save save = before.to_save();
  const Cell stood = world().sol.passing.cell;

  content_ = &content;
  notebook_ = Notebook(content.words.lexicon, save.progress);
  recollection_ = {};
  destination_ = nullptr;
  leaving_ = 0;
  load(std::move(level));
  if (!resume_puzzle(puzzle_, *save.puzzle, *level_, content) && stood != rules().level.goal &&
      rules().level.ground.contains(stood) &&
      round_trips(rules(), world()).contains(lowest_footing(rules(), world(), stood)))
    puzzle_.put_sol(stood);
  bindings_.reset();
  change_settings(settings_);
  take_counsel(direct_counsel(content));
  // The designer is at work in another window, and wants to see the change.
  if (is_waiting_for_player_) unpause();
  arrive();
  if (was_in_palace) swap_palace();
}

void Game::note_woken(int rune) {
  const auto glyph = std::ranges::find(level_->hidden_glyphs, rune, &HiddenGlyph::rune);
  if (glyph != level_->hidden_glyphs.end() && !glyph->opens.empty() && notebook_.note_found(glyph->opens))
    notice(Notice::Kind::doorway_found);
}

bool Game::travel(std::optional<Action> action) {
  if (action == Action::toggle_palace && can_act(rules(), world())) {
    depart(Departure::palace);
    return true;
  }
  if (action != Action::interact) return false;
  if (can_leave() && !is_in_campaign()) {
    pause();
    menus_.descend(Screen::mods);
  } else if (can_leave()) {
    depart(level_->level.is_ending ? Departure::ending : Departure::next_level, next_level());
  } else if (const Doorway* doorway = doorway_in_reach()) {
    if (standing_of(*doorway) == Standing::shut) {
      notice(Notice::Kind::refused);
    } else {
      depart(Departure::next_level, content_->campaign.find(doorway->level));
    }
  } else if (const std::optional<Cell> orb = orb_in_reach()) {
    if (!outside_) notebook_.note_orb(*orb);
    depart(Departure::palace);
  } else {
    return false;
  }
  return true;
}

}  // namespace rephrased
