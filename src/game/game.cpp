#include "game/game.hpp"

#include <algorithm>
#include <utility>

#include "base/match.hpp"
#include "world/hand.hpp"
#include "world/space.hpp"

namespace rephrased {
namespace {

using Kind = Notice::Kind;

constexpr int tiding_ticks = to_ticks(8);

bool outdates_hints(const Event& event) {
  return std::holds_alternative<event::WaveBegan>(event) ||
         std::holds_alternative<event::StoneSplit>(event) ||
         std::holds_alternative<event::StonesMerged>(event) ||
         std::holds_alternative<event::DrawingUnlocked>(event) || std::holds_alternative<event::Won>(event);
}

}  // namespace

Game::Game(const Content& content, SharedLevel level, Progress progress, Settings settings)
    : content_(&content),
      level_(std::move(level)),
      puzzle_(rules_for(content, level_->level)),
      notebook_(content.words.lexicon, std::move(progress)),
      settings_(std::move(settings)),
      controls_(content.bindings),
      counsel_(direct_counsel(content)) {
  change_settings(settings_);
  arrive();
  take_counsel(counsel_);
}

void Game::arrive() {
  if (is_in_campaign()) notebook_.enter_level(level_->id);
  notice(Kind::level_entered);
  errands_ = {};
  walker_ = {};
  showcase_.reset();
  winning_moves_ = moves();
  for (const Bell& bell : level_->bells) meet(bell.word);
  drop_hint();
  keep_up();
}

void Game::take_counsel(std::shared_ptr<Counsel> counsel) {
  counsel_ = std::move(counsel);
  counsel_->enter(outer_level(), (outside_ ? outside_->puzzle : puzzle_).checkpoint());
  drop_hint();
}

Mode Game::mode() const {
  if (attention_.mode == InputMode::ui_only) return Mode::menu;
  if (drawing_) return drawing_->floor() ? Mode::draw : Mode::tablet;
  if (clicking_) return Mode::click;
  if (stars_) return Mode::stars;
  return orbital_ ? Mode::orbital : Mode::walk;
}

bool Game::shows_cursor() const {
  if (clicking_ || stars_) return true;
  return mode() == Mode::tablet ? drawing_->tablet()->authoring() : attention_.mode != InputMode::game_only;
}

std::vector<WordId> Game::speakable_words() const {
  std::vector<WordId> words(notebook_.stored().begin(), notebook_.stored().end());
  if (!settings_.recall || !world().drawing_unlocked) return words;
  std::copy_if(notebook_.known().rbegin(), notebook_.known().rend(), std::back_inserter(words),
               [this](WordId word) { return std::ranges::count(notebook_.stored(), word) == 0; });
  return words;
}

Strokes Game::parked_shape() const {
  const std::optional<Spoken>& waiting = world().waiting;
  return waiting && waiting->drawn() ? content_->words.tablet.of(waiting->word) : Strokes{};
}

WordId Game::word_to_teach() const {
  const auto word =
      std::ranges::find_if(level_->teach, [this](WordId id) { return !notebook_.has_drawn(id); });
  return word == level_->teach.end() ? WordId::none : *word;
}

void Game::author_tablet(std::string word) {
  unpause();
  authored_ = std::move(word);
  puzzle_.unlock_drawing();
  open_drawing();
  keep_up();
}

void Game::tick() {
  events_.clear();
  notices_.clear();
  const std::optional<Action> action = controls_.advance();
  if (!tidings_.empty() && ++tiding_age_ % tiding_ticks == 0) tidings_.erase(tidings_.begin());
  if (leaving_ > 0) {
    if (--leaving_ == 0) finish_departure();
    return;
  }
  mind_interruptions();

  if (mode() == Mode::menu) {
    tick_menu(action);
  } else if (action == Action::pause) {
    pause();
    notice(Kind::chosen);
  } else if (stars_) {
    tick_stars(action);
  } else if (drawing_) {
    tick_drawing(action);
  } else if (orbital_) {
    tick_orbital(action);
  } else if (clicking_) {
    tick_clicking(action);
  } else {
    tick_walking(action);
  }
  listen_for_hint();
  keep_up();
}

void Game::tick_walking(std::optional<Action> action) {
  orbital_idle_ticks_ = std::max(orbital_idle_ticks_ - 1, 0);
  if (action == Action::rewind || action == Action::reset) return go_back(action == Action::reset);
  if (action == Action::hint && !outside_) ask_for_hint();
  if (action == Action::toggle_slot_words) settings_.slot_words = !settings_.slot_words;
  if (action == Action::toggle_definitions) settings_.definitions = !settings_.definitions;
  if (action == Action::toggle_drawing) open_drawing();
  if (action == Action::toggle_orbital) open_orbital();
  if (action == Action::click_mode) open_clicking();
  if (mode() != Mode::walk || travel(action) || muse(action)) return;
  Intent intent = walker_.tick(rules(), world(), controls_, action);
  intent.interact = action == Action::interact;
  intent.split = action == Action::split;
  // While he watches, a press only hurries him. Otherwise the player takes over.
  if (!world().watching && (intent.move != Heading{} || intent.jump || intent.interact || intent.split))
    errands_ = {};
  if (!errands_.left().empty()) {
    const std::optional<Intent> next = errands_.tick(rules(), world());
    if (!next) notice(Kind::refused);
    intent = next.value_or(Intent{});
  }
  step_world(intent);
}

void Game::tick_clicking(std::optional<Action> action) {
  clicking_->tick(controls_, action, notices_);
  if (action != Action::click_mode) return;
  errands_ = Errands(clicking_->picks());
  clicking_.reset();
  notice(Kind::chosen);
}

void Game::open_clicking() {
  if (can_act(rules(), world())) clicking_.emplace(rules(), world());
  if (clicking_ && clicking_->targets().empty()) clicking_.reset();
  notice(clicking_ ? Kind::chosen : Kind::refused);
}

void Game::tick_orbital(std::optional<Action> action) {
  orbital_idle_ticks_ = content_->tuning.orbital.idle_ticks;
  if (action == Action::toggle_drawing) return open_drawing();
  if (orbital_->tick(controls_, action, notices_)) step_world({.drawn = orbital_->word()});
  if (action != Action::toggle_orbital && !world().watching) return;
  orbital_.reset();
  orbital_idle_ticks_ = 0;
}

void Game::tick_drawing(std::optional<Action> action) {
  if (world().wave) {  // The tablet stays, deaf, until its sentence has gone out.
    step_world({});
    if (!world().wave) close_drawing();
    return;
  }
  if (action == Action::toggle_drawing) return close_drawing();

  const std::optional<WordId> word = drawing_->tick(controls_, action, notebook_, notices_);
  if (!word) return;
  meet(*word);
  notebook_.note_drawn(*word, level_->id);
  if (drawing_->ghost() == *word || drawing_->ghost() == WordId::none) drawing_->lay_ghost(word_to_teach());
  if (!settings_.speak_at_once) notebook_.store(*word);
  if (settings_.speak_at_once || drawing_->tablet()) step_world({.drawn = *word});
  if (world().wave && drawing_->floor()) close_drawing();
}

void Game::step_world(Intent intent) {
  intent.hurry = controls_.pressed_anything() && !drawing_;
  if (intent.hurry) showcase_.reset();
  if (showcase_ && showcase_->halts(world())) return;
  if (showcase_ && showcase_->is_over()) showcase_.reset();

  const std::size_t steps_before = puzzle_.history().size();
  events_ = puzzle_.step(intent);
  // A hint outlasts carrying a stone, but one that counts steps back does not.
  if (puzzle_.history().size() != steps_before &&
      (awaits_hint_ || (hint_ && hint_->advice.kind == Advice::Kind::dead_end)))
    drop_hint();
  for (const Event& event : events_) take_note(event);
  if (const ThingId thing = thing_beside_sol(rules(), world()); thing != ThingId::none)
    meet(world().things[thing].noun);
}

void Game::take_note(const Event& event) {
  if (outdates_hints(event)) drop_hint();
  match(
      event,
      [this](const event::WordPlayed& e) {
        meet(e.word.word);
        note_woken(e.word.rune);
      },
      [this](const event::StoneTaken& e) { meet(world().stones[e.stone].word); },
      [this](const event::StonesMerged& e) { meet(world().stones[e.stone].word); },
      [this](const event::StoneSplit& e) {
        meet(world().stones[e.stone].word);
        meet(world().stones[e.half].word);
      },
      [this](const event::WaveBegan&) { begin_showcase(); },
      [this](const event::Affected& e) { notebook_.note_seen(world().things[e.thing].noun, e.verb); },
      [this](const event::Won&) {
        winning_moves_ = moves();
        if (!is_in_campaign()) return;
        has_new_memory_ = has_new_memory_ || (!level_->memory.empty() && !journey().has_passed(*level_));
        notebook_.note_solved(level_->id, moves());
      },
      [this](const event::DrawingUnlocked&) { notebook_.unlock_drawing(); }, [](const auto&) {});
}

void Game::put_tools_away() {
  if (drawing_) close_drawing();
  orbital_.reset();
  clicking_.reset();
  stars_.reset();
}

void Game::begin_showcase() {
  if (!world().wave) return;
  const Wave& wave = *world().wave;
  bool is_new = wave.command && notebook_.note_made(*wave.command);
  for (const Sentence& law : wave.cause.made) is_new = notebook_.note_made(law) || is_new;
  using Manner = Showcase::Manner;
  const Manner in_full = level_->camera.showcase == ShowcaseMode::lead ? Manner::lead : Manner::pause;
  showcase_.emplace(rules(), world(), is_new && !settings_.reduced_motion ? in_full : Manner::lean);
  if (showcase_->is_over()) showcase_.reset();
}

void Game::open_orbital() {
  std::vector<WordId> words = speakable_words();
  if (words.empty() || !can_act(rules(), world())) return notice(Kind::refused);
  const auto columns = static_cast<int>(words.size());
  orbital_.emplace(std::move(words), columns);
  notice(Kind::orbital_opened);
}

void Game::open_drawing() {
  if (!world().drawing_unlocked || !can_act(rules(), world())) return;
  orbital_.reset();
  drawing_.emplace(*content_, level_->board, authored_);
  drawing_->lay_ghost(word_to_teach());
  before_drawing_ = std::exchange(attention_, {InputMode::game_and_ui});
  notice(Kind::drawing_opened);
}

void Game::close_drawing() {
  drawing_.reset();
  attention_ = content_->tuning.after_drawing.after(before_drawing_);
  menus_.open(Screen::pause, attention_.focus.value_or(0));
  orbital_idle_ticks_ = content_->tuning.orbital.idle_ticks;
  notice(Kind::drawing_closed);
}

void Game::go_back(bool to_checkpoint) {
  if (!to_checkpoint && !puzzle_.can_rewind()) return notice(Kind::refused);
  if (to_checkpoint) puzzle_.reset();
  // Out of a dead end that a hint has named, one press goes all the way.
  const int steps = to_checkpoint ? 0 : std::max(hint_ ? hint_->advice.steps_back : 0, 1);
  for (int step = 0; step < steps; ++step) puzzle_.rewind();
  notice(Kind::rewound);
  walker_ = {};
  errands_ = {};
  showcase_.reset();
  drop_hint();
}

void Game::ask_for_hint() {
  if (awaits_hint_) return;
  if (lacks_memories()) {
    hint_ = Hint{{Advice::Kind::plan}, last_hint_step, content_->texts("hint.doorways")};
    for (const Doorway& doorway : level_->doorways) {
      if (standing_of(doorway) == Standing::open)
        hint_->places.push_back(lowest_footing(rules(), world(), doorway.cell));
    }
    return notice(Kind::hinted);
  }
  counsel_->ask({world(), puzzle_.history(), {notebook_.known().begin(), notebook_.known().end()}});
  awaits_hint_ = true;
}

void Game::listen_for_hint() {
  std::optional<Advice> advice = awaits_hint_ ? counsel_->answer() : std::nullopt;
  if (!advice) return;
  awaits_hint_ = false;
  hint_ = hint_from(std::move(*advice), hint_, rules(), world(), content_->texts);
  notice(Kind::hinted);
}

void Game::drop_hint() {
  hint_.reset();
  awaits_hint_ = false;
}

void Game::meet(WordId word) {
  if (notebook_.meet(word)) notices_.push_back({Kind::word_met, word});
}

// Brings the unlock and the input layers into line with whatever has just changed.
void Game::keep_up() {
  if (notebook_.progress().drawing || settings_.drawing_unlocked) puzzle_.unlock_drawing();
  Layers layers{Layer::base, Layer::orbital_keys};
  layers.set(Layer::single_walk, settings_.single_presses);
  layers.set(Layer::orbital, orbital_.has_value());
  layers.set(Layer::palace, outside_.has_value());
  if (stars_) layers = {Layer::base, Layer::palace, Layer::stars};
  if (drawing_) layers = drawing_->layers(settings_);
  if (clicking_) layers = {Layer::base, Layer::clicking};
  if (mode() == Mode::menu) layers = {Layer::base, Layer::menu};
  controls_.set_layers(layers);
}

}  // namespace rephrased
