#include "game/modes/drawing_mode.hpp"

#include <algorithm>

#include "game/visit/puzzle_actions.hpp"

namespace rephrased {
namespace {

Prompts floor_prompts(const VisitView& visit, const FloorSession& floor) {
  using enum Action;
  const Pen& pen = floor.pen();
  const bool is_traced =
      !floor.ghost().empty() && visit.content().words.floor.match(pen.ink()) == visit.drawing()->ghost();
  const bool is_taught =
      !visit.level()->teach.empty() && visit.word_to_teach() == WordId::none && !visit.can_rewind();
  const auto next =
      std::ranges::find_if(floor.ghost(), [&pen](Ride ride) { return !pen.ink()[ride.stroke]; });
  const bool strayed = floor.strays().any() && !is_traced;
  const bool tracing = next != floor.ghost().end() && !pen.motion() && !strayed;
  const bool must_move = tracing && !floor_stroke(next->stroke).touches(pen.socket());
  const bool is_aimed = tracing && pen.selected() == next->stroke;

  Prompts prompts{{{aim, select_previous, select_next},
                   "prompt.choose_path",
                   WordId::none,
                   tracing && !must_move && !is_aimed},
                  {{draw}, "prompt.ink", WordId::none, is_aimed}};
  const Settings& settings = visit.settings();
  const bool by_keys = visit.controls().device() == Device::keyboard;
  if (settings.single_presses || (by_keys && !settings.keyboard_letters)) {
    prompts.push_back(
        {{socket_up, socket_left, socket_down, socket_right}, "prompt.move", WordId::none, must_move});
  } else {
    prompts.push_back({{show_letters, hop, socket_trigger}, "prompt.move", WordId::none, must_move});
  }
  if (pen.ink().any()) {
    prompts.push_back({{undo}, "prompt.undo", WordId::none, strayed});
    prompts.push_back({{submit}, "prompt.submit", WordId::none, is_traced});
  } else {
    prompts.push_back({{turn_left, turn_right}, "prompt.turn"});
  }
  if (!visit.notebook().known().empty()) prompts.push_back({{trace}, "prompt.trace"});
  prompts.push_back({{toggle_drawing}, "prompt.close", WordId::none, is_taught && pen.ink().none()});
  return prompts;
}

}  // namespace

void DrawingMode::open(ModeContext& context) {
  const VisitView visit = context.view();
  if (!visit.world().drawing_unlocked || !can_act(visit.rules(), visit.world())) return;
  MindDrawing drawing(visit.content(), visit.level()->board, context.authored_word);
  drawing.lay_ghost(visit.word_to_teach());
  context.opens = DrawingMode(std::move(drawing), std::exchange(context.visit.attention, {}));
  context.notice(Notice::Kind::drawing_opened);
}

void DrawingMode::put_away(Visit& visit, Notices& notices) const {
  const Tuning& tuning = visit.level->content->tuning;
  visit.attention = tuning.after_drawing.after(before_);
  if (visit.attention.mode == InputMode::ui_only) visit.attention.mode = InputMode::game_only;
  visit.orbital_idle_ticks = tuning.orbital.idle_ticks;
  notices.push_back({Notice::Kind::drawing_closed});
}

void DrawingMode::close(ModeContext& context) const {
  put_away(context.visit, context.notices);
  context.closes = true;
  if (context.view().content().tuning.after_drawing.mode == InputMode::ui_only)
    context.opens = MenuMode(Screen::pause, context.visit.attention.focus.value_or(0));
}

Layers DrawingMode::layers(const VisitView& visit) const {
  return drawing_.layers(visit.settings());
}

Prompts DrawingMode::prompts(const VisitView& visit) const {
  using enum Action;
  if (const std::optional<Chooser>& picker = drawing_.picker()) {
    const char* text = picker->word() == drawing_.ghost() ? "prompt.untrace" : "prompt.trace_word";
    if (visit.notebook().is_fluent(picker->word())) text = "prompt.ink_word";
    return {choosing_prompt(), {{accept}, text, picker->word(), true}, {{back}, "prompt.back"}};
  }
  if (drawing_.floor()) return floor_prompts(visit, *drawing_.floor());
  if (visit.world().wave) return {};

  Prompts prompts{choosing_prompt(), {{toggle_stroke}, "prompt.toggle"}};
  if (drawing_.tablet()->authoring()) prompts.push_back({{copy_pattern}, "tablet.copy"});
  if (!visit.notebook().known().empty()) prompts.push_back({{trace}, "prompt.trace"});
  prompts.push_back({{toggle_drawing}, "prompt.close"});
  return prompts;
}

void DrawingMode::tick(ModeContext& context) {
  const World& world = context.visit.puzzle.world();
  if (world.wave) {  // The tablet stays, deaf, until its sentence has gone out.
    step_world(context, {});
    if (!world.wave) close(context);
    return;
  }
  if (context.action == Action::toggle_drawing) return close(context);

  Notebook& notebook = context.notebook;
  const std::optional<WordId> word =
      drawing_.tick(context.controls(), context.action, notebook, context.notices);
  if (!word) return;
  meet(notebook, *word, context.notices);
  notebook.note_drawn(*word, context.visit.level->key());
  if (drawing_.ghost() == *word || drawing_.ghost() == WordId::none)
    drawing_.lay_ghost(context.view().word_to_teach());
  if (!context.settings.speak_at_once) notebook.store(*word);
  if (context.settings.speak_at_once || drawing_.tablet()) step_world(context, {.drawn = *word});
  if (world.wave && drawing_.floor()) close(context);
}

}  // namespace rephrased
