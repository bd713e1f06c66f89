#include "bot/legs.hpp"

#include "solver/route.hpp"

namespace rephrased {
namespace {

void push_stick(Hands& hands, Heading heading) {
  hands.tilt(Action::walk, stick_for(heading, hands.game().controls().camera_heading()));
}

void stand_still(Hands& hands) {
  push_stick(hands, {});
  hands.wait();
  hands.wait_until([&] { return hands.world().sol.velocity == Point{}; }, "Sol cannot stand still");
}

void take_stride(Hands& hands, const Stride& stride) {
  const Cell span = stride.to.cell - stride.from.cell;
  const int most_ticks = to_ticks(4 + std::abs(span.x) + std::abs(span.y));
  const Chord jump = hands.binding_of(Action::jump).chord;
  for (int ticks = 0; !has_arrived(hands.world().sol, stride.to); ++ticks) {
    if (ticks == most_ticks || hands.world().sol.carry) {
      push_stick(hands, {});
      throw Stuck(concat("Sol could not get to [", stride.to.cell.x, ", ", stride.to.cell.y, "]"));
    }
    const Intent intent = steer(hands.world().sol, stride);
    push_stick(hands, intent.move);
    if (intent.jump) hands.set_chord(jump, true);
    hands.wait();
    if (intent.jump) hands.set_chord(jump, false);
  }
}

// Level steps in one direction become one, so that he runs them without a pause.
Route straightened(const Route& route) {
  const auto is_level = [](const Stride& s) {
    return s.gait == Stride::Gait::walk && s.from.height == s.to.height;
  };
  Route straight;
  for (const Stride& stride : route) {
    const bool continues =
        !straight.empty() && is_level(straight.back()) && is_level(stride) &&
        (straight.back().from.cell.x == stride.to.cell.x || straight.back().from.cell.y == stride.to.cell.y);
    if (continues) {
      straight.back().to = stride.to;
    } else {
      straight.push_back(stride);
    }
  }
  return straight;
}

}  // namespace

void get_ready(Hands& hands) {
  const Game& game = hands.game();
  if (game.mode() == Mode::menu) hands.press(Action::pause);
  hands.wait_for_control();
  if (game.drawing()) hands.press(Action::toggle_drawing);
  if (game.orbital()) hands.press(Action::toggle_orbital);
  if (game.clicking()) hands.press(Action::click_mode);
  hands.wait_for_control();
  if (game.mode() != Mode::walk) throw Stuck("the game is not taking input");
}

bool walk_to(Hands& hands, const std::function<bool(Footing)>& is_end) {
  get_ready(hands);
  stand_still(hands);
  hands.wait_for_control();
  const std::optional<Route> route = find_route(hands.rules(), hands.world(), is_end);
  if (!route) return false;

  const Footing here = hands.world().sol.at.footing();
  take_stride(hands, {here, here});
  for (const Stride& stride : straightened(*route)) take_stride(hands, stride);
  stand_still(hands);
  return true;
}

bool go_and_use(Hands& hands, const Wanted& is_wanted) {
  if (!walk_to(hands, [&](Footing footing) {
        return facing_for(hands.rules(), hands.world(), footing, is_wanted).has_value();
      }))
    return false;

  const Heading facing = *facing_for(hands.rules(), hands.world(), hands.world().sol.at.footing(), is_wanted);
  constexpr int creep = 8;
  push_stick(hands, {facing.x / creep, facing.y / creep});
  hands.wait();
  const auto offer = [&] { return wanted_offer(hands.rules(), hands.world(), is_wanted); };
  hands.wait_until([&] { return offer().has_value(); }, "Sol's hand cannot single it out");
  push_stick(hands, {});
  hands.press(offer()->use == Use::split ? Action::split : Action::interact);
  hands.wait_for_control();
  return true;
}

}  // namespace rephrased
