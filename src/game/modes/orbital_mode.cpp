#include "game/modes/orbital_mode.hpp"

#include "game/visit/puzzle_actions.hpp"

namespace rephrased {

void OrbitalMode::open(ModeContext& context) {
  const VisitView visit = context.view();
  std::vector<WordId> words = visit.speakable_words();
  if (words.empty() || !can_act(visit.rules(), visit.world())) return context.notice(Notice::Kind::refused);
  const auto columns = static_cast<int>(words.size());
  context.opens = OrbitalMode({std::move(words), columns});
  context.notice(Notice::Kind::orbital_opened);
}

Layers OrbitalMode::layers(const VisitView& visit) {
  return WalkMode::layers(visit) | Layers{Layer::orbital};
}

bool OrbitalMode::shows_cursor(const VisitView& visit) {
  return WalkMode::shows_cursor(visit);
}

Prompts OrbitalMode::prompts(const VisitView& visit) const {
  using enum Action;
  const bool is_waiting = visit.world().waiting && visit.world().waiting->word == chooser_.word();
  return {{{navigate, left, right}, "prompt.choose", WordId::none, is_waiting},
          {{accept}, is_waiting ? "prompt.lull" : "prompt.say", chooser_.word(), !is_waiting},
          {{toggle_orbital}, "prompt.close"}};
}

void OrbitalMode::tick(ModeContext& context) {
  Visit& visit = context.visit;
  visit.orbital_idle_ticks = visit.level->content->tuning.orbital.idle_ticks;
  if (context.action == Action::toggle_drawing) {
    DrawingMode::open(context);
    context.closes = context.opens.has_value();
    return;
  }
  if (chooser_.tick(context.controls(), context.action, context.notices))
    step_world(context, {.drawn = chooser_.word()});
  if (const WordId word = context.view().word_for(context.action); word != WordId::none)
    step_world(context, {.drawn = word});
  context.closes = context.action == Action::toggle_orbital || visit.puzzle.world().watching;
  if (context.closes) visit.orbital_idle_ticks = 0;
}

}  // namespace rephrased
