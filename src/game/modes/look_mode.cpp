#include "game/modes/look_mode.hpp"

#include <algorithm>

#include "game/modes/mode_context.hpp"

namespace rephrased {

LookMode::LookMode(const VisitView& visit) : sights_(sights_in(visit)), cells_(sights_.size()) {
  std::ranges::transform(sights_, cells_.begin(), [](const Sight& sight) { return sight.place.cell; });
  // The first is Sol himself, who is seldom what is wanted.
  const auto nearest = std::ranges::min_element(cells_.begin() + 1, cells_.end(), {}, [this](Cell cell) {
    return steps_between(cell, cells_.front());
  });
  index_ = nearest == cells_.end() ? 0 : static_cast<int>(nearest - cells_.begin());
}

void LookMode::open(ModeContext& context) {
  const VisitView visit = context.view();
  if (can_act(visit.rules(), visit.world())) context.opens = LookMode(visit);
  context.notice(context.opens ? Notice::Kind::chosen : Notice::Kind::refused);
}

bool LookMode::shows_cursor(const VisitView& visit) {
  return visit.controls().is_pointing();
}

Prompts LookMode::prompts(const VisitView& /*visit*/) {
  using enum Action;
  return {choosing_prompt(),
          {{accept}, "prompt.next"},
          {{view_left, view_right}, "prompt.turn_view"},
          {{zoom_out, zoom_in}, "prompt.zoom"},
          {{overhead}, "prompt.overhead"},
          {{back}, "prompt.close"}};
}

void LookMode::tick(ModeContext& context) {
  context.visit.viewpoint.tick(context.controls(), context.action, context.notices);
  // In a crowd, hopping may pass one by whichever way it comes.
  const int next = context.action == Action::accept ? (index_ + 1) % static_cast<int>(cells_.size())
                                                    : hopping_.tick(cells_, index_, context.controls(),
                                                                    context.action, context.view().heading());
  if (std::exchange(index_, next) != next) context.notice(Notice::Kind::cursor_moved);
  context.closes = context.action == Action::look || context.action == Action::back;
  if (context.closes) context.notice(Notice::Kind::chosen);
}

}  // namespace rephrased
