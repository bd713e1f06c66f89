#include "game/drawing/floor_prompts.hpp"

#include <algorithm>

#include "base/integers.hpp"
#include "game/visit/visit_view.hpp"

namespace rephrased {
namespace {

bool is_to_trace(const FloorSession& floor, StrokeId id) {
  return !floor.pen().ink()[id] && std::ranges::count(floor.ghost(), id, &Ride::stroke) > 0;
}

const Ride* next_to_trace(const FloorSession& floor) {
  const auto next =
      std::ranges::find_if(floor.ghost(), [&floor](Ride ride) { return !floor.pen().ink()[ride.stroke]; });
  return next == floor.ghost().end() ? nullptr : &*next;
}

// In the first lesson, these two give only the key that leads on.
std::vector<Action> actions_to_aim(const VisitView& visit, const FloorSession& floor) {
  using enum Action;
  const Fan& fan = floor.pen().fan();
  for (int steps = 1; steps < fan.size() && is_first_lesson(visit); ++steps) {
    for (const int way : {1, -1}) {
      if (is_to_trace(floor,
                      fan.stroke(wrap(fan.index_of(floor.pen().selected()) + way * steps, fan.size()))))
        return {aim, way > 0 ? select_next : select_previous};
    }
  }
  return {aim, select_previous, select_next};
}

std::vector<Action> actions_to_hop(const VisitView& visit, const FloorSession& floor) {
  using enum Action;
  const Settings& settings = visit.settings();
  if (!settings.single_presses && (visit.controls().device() == Device::pad || settings.keyboard_letters))
    return {show_letters, hop, socket_trigger};
  const Ride* next = next_to_trace(floor);
  if (next == nullptr || !is_first_lesson(visit)) return {socket_up, socket_left, socket_down, socket_right};
  const Cell away = grid_of(next->from) - grid_of(floor.pen().socket());
  return {away.x > 0 ? socket_right : away.x < 0 ? socket_left : away.y > 0 ? socket_up : socket_down};
}

}  // namespace

NextWithPen next_with_pen(const VisitView& visit, const FloorSession& floor) {
  using enum NextWithPen;
  const Pen& pen = floor.pen();
  if (floor.ghost().empty()) return anything;
  const std::optional<WordId> drawn = visit.content().words.floor.match(pen.ink());
  if (drawn == visit.drawing()->ghost() || std::ranges::count(visit.level()->teach, drawn) > 0) return traced;
  if (floor.strays().any()) return visit.controls().is_pointing() ? rub_out : strayed;
  if (visit.controls().is_pointing()) return drag;
  if (pen.motion() || is_to_trace(floor, pen.selected()))
    return pen.motion() && pen.motion()->kind == Pen::Motion::Kind::slide ? lift_pen : ink;
  const bool is_at_one = std::ranges::any_of(floor.ghost(), [&](Ride ride) {
    return is_to_trace(floor, ride.stroke) && floor_stroke(ride.stroke).touches(pen.socket());
  });
  return is_at_one ? trace : lift_pen;
}

bool is_first_lesson(const VisitView& visit) {
  return visit.word_to_teach() != WordId::none && visit.drawing() != nullptr &&
         visit.drawing()->ghost() != WordId::none &&
         std::ranges::count_if(visit.notebook().known(),
                               [&visit](WordId word) { return visit.notebook().has_drawn(word); }) < 2;
}

Prompts floor_prompts(const VisitView& visit, const FloorSession& floor) {
  using enum Action;
  const NextWithPen next = next_with_pen(visit, floor);
  const bool has_ink = floor.pen().ink().any();
  Prompts prompts;
  const auto add = [&](std::vector<Action> actions, const char* text, bool is_urged = false) {
    prompts.push_back({std::move(actions), text, WordId::none, is_urged});
  };
  if (visit.controls().is_pointing()) {
    add({click}, next == NextWithPen::rub_out ? "prompt.rub_out" : "prompt.drag",
        next == NextWithPen::drag || next == NextWithPen::rub_out);
  } else {
    add(actions_to_aim(visit, floor), "prompt.choose_path", next == NextWithPen::trace);
    add({draw}, "prompt.ink", next == NextWithPen::ink);
    add(actions_to_hop(visit, floor), "prompt.move", next == NextWithPen::lift_pen);
  }
  if (has_ink) {
    add({undo}, "prompt.undo", next == NextWithPen::strayed);
    add({submit}, "prompt.submit", next == NextWithPen::traced);
  } else if (floor.ghost().empty()) {
    add({turn_left, turn_right}, "prompt.turn");
  }
  if (!visit.notebook().known().empty()) add({trace}, "prompt.trace");
  const bool is_taught =
      !visit.level()->teach.empty() && visit.word_to_teach() == WordId::none && !visit.can_rewind();
  // The mouse has a button for that, where Draw was.
  if (!visit.controls().is_pointing()) add({toggle_drawing}, "prompt.close", is_taught && !has_ink);
  if (is_first_lesson(visit)) std::erase_if(prompts, [](const Prompt& prompt) { return !prompt.urged; });
  return prompts;
}

}  // namespace rephrased
