#include "bot/legs.hpp"

#include "solver/floor_plan.hpp"
#include "solver/route.hpp"
#include "solver/scout.hpp"
#include "solver/settle.hpp"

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

// Among things that move. If a step does not end where and when the scout foresaw, it looks again.
bool thread_a_way(Hands& hands, const Destination& is_end) {
  constexpr int most_looks = 40;
  for (int looks = 0; looks < most_looks; ++looks) {
    const std::optional<Footwork> way = scout(hands.rules(), hands.world(), is_end);
    if (!way || way->empty()) {
      push_stick(hands, {});
      return way.has_value();
    }
    for (const Footstep& footstep : *way) {
      if (footstep.stride) {
        take_stride(hands, *footstep.stride);
      } else {
        push_stick(hands, {});
        hands.wait(scout_wait_ticks);
      }
      hands.wait_for_control();
      if (hands.world().tick != footstep.ends || hands.world().sol.at.footing() != footstep.at) break;
    }
  }
  return false;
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
  if (game.is_at_title()) throw Stuck("the game is at its title");
  if (game.mode() == Mode::menu) hands.press(Action::pause);
  if (game.stars()) hands.press(Action::back);
  hands.wait_for_control();
  if (game.drawing()) hands.press(Action::toggle_drawing);
  if (game.orbital()) hands.press(Action::toggle_orbital);
  if (game.clicking()) hands.press(Action::click_mode);
  hands.wait_for_control();
  if (game.mode() != Mode::walk) throw Stuck("the game is not taking input");
}

bool walk_to(Hands& hands, const Destination& is_end) {
  get_ready(hands);
  stand_still(hands);
  hands.wait_for_control();
  World still = hands.world();
  doze(hands.rules(), still);
  if (still.things.any_awake() || is_sol_felt(hands.rules(), still)) return thread_a_way(hands, is_end);

  const std::optional<Route> route = find_route(
      hands.rules(), hands.world(), [&](Footing footing) { return is_end(hands.world(), footing); });
  if (!route) return false;
  const Footing here = hands.world().sol.at.footing();
  take_stride(hands, {here, here});
  for (const Stride& stride : straightened(*route)) take_stride(hands, stride);
  stand_still(hands);
  return true;
}

bool plunge(Hands& hands) {
  get_ready(hands);
  const Rules& rules = hands.rules();
  if (!walk_to(hands, [&](const World& world, Footing footing) {
        return brink_at(rules, world, footing).has_value();
      }))
    return false;
  const Cell side = brink_at(rules, hands.world(), hands.world().sol.at.footing()).value_or(Cell{});
  const Cell beyond = hands.world().sol.at.cell() + side;
  const Stride off{hands.world().sol.at.footing(), {beyond}};
  hands.wait_until(
      [&] {
        push_stick(hands, steer(hands.world().sol, off).move);
        return hands.world().sol.carry.has_value();
      },
      "Sol was not carried back");
  push_stick(hands, {});
  hands.wait_for_control();
  return true;
}

bool go_and_use(Hands& hands, const Wanted& is_wanted) {
  const auto is_at_hand = [&](const World& world, Footing footing) {
    return facing_for(hands.rules(), world, footing, is_wanted).has_value();
  };
  if (!walk_to(hands, is_at_hand) || !is_at_hand(hands.world(), hands.world().sol.at.footing())) return false;
  const Heading facing = *facing_for(hands.rules(), hands.world(), hands.world().sol.at.footing(), is_wanted);
  push_stick(hands, creeping(facing));
  hands.wait();
  const auto offer = [&] { return wanted_offer(hands.rules(), hands.world(), is_wanted); };
  hands.wait_until([&] { return offer().has_value(); }, "Sol's hand cannot single it out");
  push_stick(hands, {});
  hands.press(offer()->use == Use::split ? Action::split : Action::interact);
  hands.wait_for_control();
  return true;
}

}  // namespace rephrased
