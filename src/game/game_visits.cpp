// The part of the game that goes from visit to visit, and from save to save.
#include <algorithm>

#include "game/campaign/retired_districts.hpp"
#include "game/game.hpp"
#include "game/hints/hint_requests.hpp"
#include "game/visit/puzzle_actions.hpp"
#include "solver/walking/reach.hpp"
#include "world/sol/space.hpp"

namespace rephrased {
namespace {

Level as_his_wins_leave(const LevelFile& file, const CampaignProgress& come, bool is_reached_by_play) {
  const Campaign& campaign = file.content->campaign;
  Level level = file.level;
  for (const auto& [thing, tenure] : file.tenures)
    level.things[index_of(thing)].is_absent = !come.is_there(tenure);
  if (!is_reached_by_play || !campaign.is_district(file)) return level;
  level.memories = come.memories_in(campaign.chapter_of(file));
  if (!file.is_region) return level;
  level.is_passed = come.has_passed(file);
  level.has_story_ended = come.has_ended();
  // He walks on out of a region, and there is nothing to win.
  if (campaign.join_of(file, Side::east) || level.memories < memories_wanted(level)) level.goal = no_goal;
  return level;
}

// From the finale's region, to the one that follows the ending.
bool can_walk_down(const Campaign& campaign) {
  const SharedLevel top = campaign.district_of(*campaign.finale());
  const Chapter& last = campaign.chapters.back();
  return top && top->is_region && last.is_after_ending && last.district &&
         campaign.join_of(*last.district, Side::east);
}

}  // namespace

const Content& Game::story_for(const Content& all, const LevelFile& level) {
  return pack_of(level) ? all : *level.content;
}

void Game::open_save(int slot, const Content& story) {
  visits_.clear();
  habits_ = {};
  profile_.open({slot, story.story}, story.words.lexicon);
}

void Game::continue_save() {
  const Content& story = *content_->for_story(profile_.open_key().story);
  Progress progress = notebook().progress();
  move_into_regions(story.campaign, progress);
  profile_.notebook = Notebook(story.words.lexicon, progress);
  const CampaignProgress come(story.campaign, progress);
  const SharedLevel level = come.place_to_continue();
  const bool is_gone = !progress.level.empty() && level->key() != progress.level;
  const bool has_moved =
      is_gone &&
      std::ranges::any_of(progress.copied_to.value_or(std::set<std::string>{}), [&](const std::string& name) {
        return content_->for_story(name) != nullptr &&
               content_->for_story(name)->campaign.find(progress.level);
      });
  if (has_moved) {
    // That save could not tell whose quill it had.
    progress.drawing = std::ranges::any_of(story.campaign.all(), [&come](const SharedLevel& each) {
      return come.has_passed(*each) && !each->level.unlocks.empty();
    });
    profile_.notebook = Notebook(story.words.lexicon, progress);
  }

  // It was open when he went in, and stays so though it now has lessons.
  if (come.standing_of(*level) == Standing::shut && come.lesson_before(*level))
    profile_.notebook.note_found(level->key());
  Visit& visit =
      begin_visit(level, level->key() == progress.level ? Entrance::by_continue : Entrance::by_play);
  if (is_gone) visit.messages.add(has_moved ? Message::story_moved : Message::level_gone);
  if (progress.is_in_palace && !is_gone) toggle_palace();
}

Progress Game::progress_to_save() const {
  Progress progress = notebook().progress();
  const Sol& sol = level_visit().puzzle.world().sol;
  if (!level_visit().pack) progress.sol = {sol.at.x, sol.at.y, sol.at.z, sol.facing.x, sol.facing.y};
  return progress;
}

// The level that Continue leads to keeps its world even if it is won or untouched.
void Game::store_visit(const LevelFile* next) {
  const Visit& visit = level_visit();
  if (!visit.is_played) return;
  const bool stays_current = !visit.pack && (next == nullptr || next->content->campaign.act_of(*next) == 0);
  if (stays_current || visit.level->is_region || visit.puzzle.is_in_progress()) {
    profile_.keep(visit.file, take_snapshot(visit.puzzle, *visit.level).encode());
  } else {
    profile_.drop(visit.file);
  }
  profile_.notebook = Notebook(content().words.lexicon, progress_to_save());
  profile_.commit();
}

Visit Game::make_visit(const SharedLevel& level, Entrance entrance) const {
  const bool is_continuing = entrance == Entrance::by_continue;
  const Campaign& campaign = level->content->campaign;
  const CampaignProgress come(campaign, notebook().progress(),
                              entrance == Entrance::by_name ? level.get() : nullptr);
  Visit visit(level, as_his_wins_leave(*level, come, entrance != Entrance::by_name));
  visit.is_reached_by_play = entrance != Entrance::by_name;
  visit.pack = pack_of(*level);
  visit.has_way_on = !visit.pack || std::ranges::count(content_->mod_entries, level, &ModEntry::level) > 0;

  const Profile::Kept kept = profile_.restore(visit.puzzle, *level, is_continuing || level->is_region);
  visit.file = kept.file;
  if (kept.is_lost && (is_continuing || !notebook().progress().solved.contains(level->key())))
    visit.messages.add(Message::puzzle_lost);
  if (kept.is_resumed && visit.puzzle.world().won) visit.memory = come.memory_for(level, false);
  if (kept.is_resumed && campaign.is_district(*level) && !is_continuing) visit.puzzle.catch_up();
  return visit;
}

Visit& Game::begin_visit(const SharedLevel& level, Entrance entrance) {
  profile_.notebook = Notebook(level->content->words.lexicon, notebook().progress());
  Visit visit = make_visit(level, entrance);
  if (!visit.pack) {
    profile_.notebook.enter_level(*level);
    profile_.notebook.note_in_palace(false);
    if (level->is_region && visit.is_reached_by_play) profile_.notebook.note_visited(*level);
  }

  neighbours_.clear();
  visits_.clear();
  visits_.push_back(std::move(visit));
  find_hints_on(hints_on_);
  arrive();
  return visits_.back();
}

void Game::arrive() {
  events_.clear();  // They name the things of the level that he has left.

  notices_.push_back({Notice::Kind::level_entered});
  for (const Bell& bell : level()->bells) meet(profile_.notebook, bell.word, notices_);
}

void Game::find_hints_on(RunOn where) {
  hints_on_ = where;
  Visit& visit = visits_.front();
  if (visit.level->is_region) return;
  visit.hint_service = std::make_shared<HintService>(*visit.level->content, visit.level_in_play(),
                                                     visit.puzzle.checkpoint(), where);
  visit.drop_hint();
}

void Game::go_to(SharedLevel level, Departure departure) {
  SharedLevel left = level_visit().level;
  bool brings_memory = level_visit().is_newly_passed;
  const bool is_skipped = level_visit().is_skipped;
  const Campaign& campaign = level->content->campaign;
  const bool goes_down = departure == Departure::ending && can_walk_down(campaign);
  const SharedLevel closing = campaign.find(notebook().progress().closing.memory);
  const SharedLevel closed_by = campaign.find(notebook().progress().closing.brought_by);
  if (goes_down) {
    level = campaign.district_of(*campaign.finale());
    profile_.notebook.note_going_down(true);
  } else if (closing && closing == left) {
    // He goes on as he would have from the win that brought it.
    if (closed_by && campaign.is_district(*level) && campaign.district_of(*closed_by))
      level = campaign.district_of(*closed_by);
    if (closed_by) left = closed_by;
    brings_memory = true;
    profile_.notebook.note_closing({});
  } else if (closing && campaign.is_district(*level)) {
    level = closing;
  }

  store_visit(level.get());
  if (const Content& story = story_for(*content_, *level); story.story != profile_.open_key().story)
    open_save(settings().slot, story);
  Visit& visit = begin_visit(level, Entrance::by_play);
  visit.arrival = departure;
  if (is_skipped) visit.hint = lesson_of(*left);
  goes_down ? visit.puzzle.put_sol(level->level.goal + Cell{-1, 0})
            : come_out(departure == Departure::by_map ? level : left);
  if (brings_memory && campaign.is_district(*level)) {
    visit.brought = left;
    notices_.push_back({Notice::Kind::memory_brought});
  }
  if (departure == Departure::ending && !goes_down) visit.modes.emplace_back(MenuMode(Screen::ending));
}

// Of the doorway that leads back. If there is none he has come up the river, or by the map.
void Game::come_out(const SharedLevel& left) {
  Visit& visit = visits_.back();
  if (visit.pack) return;
  const auto back = std::ranges::find(level()->doorways, left->key(), &Doorway::level);
  if (back == level()->doorways.end()) {
    if (level()->is_region) visit.puzzle.put_sol(level()->level.start);
  } else if (back->thing == ThingId::none) {
    visit.puzzle.put_sol(back->cell);
  }
}

// The level waits outside exactly as it was left, with Sol where he stood.
void Game::toggle_palace() {
  if (visits_.back().palace) {
    visits_.pop_back();
    visits_.back().interrupt();
  } else {
    Palace palace = build_palace(content(), notebook().progress(), settings().plain_names);
    Visit& visit = visits_.emplace_back(palace.hall);
    visit.palace = std::move(palace);
    visit.pack = level_visit().pack;
  }
  visits_.back().arrival = Departure::palace;
  if (!level_visit().pack) profile_.notebook.note_in_palace(visits_.back().palace.has_value());
  arrive();
}

void Game::take_content(const Content& content, const SharedLevel& level) {
  const bool was_in_palace = visits_.back().palace.has_value();
  const Cell stood = level_visit().puzzle.world().sol.passing.cell;
  // The designer is at work in another window, and wants to see the change.
  const std::optional<MenuMode> open_menu =
      view().in<MenuMode>() && !menu().waits_for_player ? std::optional(menu()) : std::nullopt;
  const Visit before = level_visit();
  const StoredPuzzle stored = take_snapshot(before.puzzle, *before.level).encode();
  store_visit(level.get());

  content_ = &content;
  bound_ = {};
  notices_.clear();
  if (const Content& story = story_for(content, *level); story.story != profile_.open_key().story)
    open_save(settings().slot, story);
  Visit& visit = begin_visit(level, before.is_reached_by_play ? Entrance::by_play : Entrance::by_name);
  visit.messages = {};
  if (!resume_puzzle(visit.puzzle, stored, *level) && !visit.puzzle.can_rewind() &&
      stood != rules().level.goal && rules().level.ground.contains(stood) &&
      round_trips(rules(), world()).contains(lowest_footing(rules(), world(), stood)))
    visit.puzzle.put_sol(stood);
  if (was_in_palace) toggle_palace();
  if (open_menu) visits_.back().modes.emplace_back(*open_menu);
  refresh();
}

}  // namespace rephrased
