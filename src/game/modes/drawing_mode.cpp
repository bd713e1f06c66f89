#include "game/modes/drawing_mode.hpp"

#include "game/drawing/floor_prompts.hpp"
#include "game/visit/puzzle_actions.hpp"
#include "world/sentences/speech.hpp"

namespace rephrased {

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

void DrawingMode::pair_up(ModeContext& context, WordId word) {
  const Rules& rules = context.visit.puzzle.rules();
  const World& world = context.visit.puzzle.world();
  const auto play = [&context](WordId each) { step_world(context, {.drawn = each}); };
  const auto is_waiting = [&world](WordId each) { return world.waiting && world.waiting->word == each; };
  if (!is_heard(rules, world, word)) {
    if (!is_waiting(word)) play(word);  // That only tells him so.
    return;
  }
  const WordId first = std::exchange(first_word_, word);
  if (first == WordId::none || !parse_sentence(rules.lexicon, std::array{first, word})) return;
  if (world.waiting) play(world.waiting->word);  // Played again, it is taken back.
  play(first);
  play(word);
}

void DrawingMode::tick(ModeContext& context) {
  const World& world = context.visit.puzzle.world();
  if (world.wave) {  // The tablet stays, deaf, until its sentence has gone out.
    step_world(context, {});
    if (!world.wave) close(context);
    return;
  }
  if (context.action == Action::toggle_drawing) return close(context);

  // A stored word finishes the sentence that a drawn one has begun.
  if (const WordId stored = context.view().word_for(context.action);
      stored != WordId::none && first_word_ != WordId::none) {
    pair_up(context, stored);
    if (world.wave) close(context);
    return;
  }

  Notebook& notebook = context.notebook;
  const std::optional<WordId> word =
      drawing_.tick(context.controls(), context.action, notebook, context.notices);
  if (!word) return;
  meet(notebook, *word, context.notices);
  notebook.note_drawn(*word, context.visit.level->key());
  if (drawing_.ghost() == *word || drawing_.ghost() == WordId::none)
    drawing_.lay_ghost(context.view().word_to_teach());
  if (!context.settings.speak_at_once) notebook.store(*word);
  if (context.settings.speak_at_once || drawing_.tablet())
    step_world(context, {.drawn = *word});
  else if (context.settings.speak_pairs)
    pair_up(context, *word);
  if (world.wave && drawing_.floor()) close(context);
}

}  // namespace rephrased
