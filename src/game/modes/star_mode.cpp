#include "game/modes/star_mode.hpp"

#include "game/modes/mode_context.hpp"

namespace rephrased {

void StarMode::open(ModeContext& context) {
  constexpr int columns = 7;
  const std::span<const WordId> known = context.notebook.known();
  if (known.empty()) return;
  context.opens = StarMode({{known.begin(), known.end()}, columns});
  context.notices.push_back({Notice::Kind::star_shown, known.front()});
}

Prompts StarMode::prompts(const VisitView& /*visit*/) {
  return {choosing_prompt(), {{Action::accept}, "prompt.again"}, {{Action::back}, "prompt.close"}};
}

void StarMode::tick(ModeContext& context) {
  const std::optional<Action> action = context.action;
  context.closes =
      action == Action::toggle_stars || action == Action::toggle_palace || action == Action::back;
  if (context.closes) return context.notice(Notice::Kind::chosen);
  const WordId before = chooser_.word();
  if (chooser_.tick(context.controls(), action, context.notices) || chooser_.word() != before)
    context.notices.push_back({Notice::Kind::star_shown, chooser_.word()});
}

}  // namespace rephrased
