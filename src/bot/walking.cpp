#include "bot/walking.hpp"

#include "game/walking/journey.hpp"
#include "solver/walking/route.hpp"
#include "solver/walking/timed_route.hpp"

namespace rephrased {
namespace {

// For as long as it lasts, the assists leave the bot's strides alone.
class DirectWalk {
public:
  explicit DirectWalk(BotInput& input) : input_(input) {
    input_.feed(raw::DirectWalking{!input_.leans_on_assists});
  }
  DirectWalk(const DirectWalk&) = delete;
  DirectWalk& operator=(const DirectWalk&) = delete;
  ~DirectWalk() { input_.feed(raw::DirectWalking{false}); }

private:
  BotInput& input_;
};

// He has crossed into the next region, or come to the story's end, and his route is of no more use.
struct WalkedOut {};

void push_stick(BotInput& input, Heading heading) {
  input.tilt(Action::walk, stick_for(heading, input.game().view().heading()));
}

void stand_still(BotInput& input) {
  push_stick(input, {});
  input.wait();
  input.wait_until([&] { return input.world().sol.velocity == Point{}; }, "Sol cannot stand still");
}

void take_stride(BotInput& input, const Stride& stride) {
  const Cell span = stride.to.cell - stride.from.cell;
  const int most_ticks = to_ticks(4 + std::abs(span.x) + std::abs(span.y));
  const Chord jump = input.binding_of(Action::jump).chord;
  const SharedLevel level = input.game().level();
  for (int ticks = 0; !has_arrived(input.world().sol, stride.to); ++ticks) {
    if (ticks == most_ticks || input.world().sol.carry) {
      push_stick(input, {});
      throw Stuck(fmt::format("Sol could not get to [{}, {}]", stride.to.cell.x, stride.to.cell.y));
    }
    Intent intent = steer(input.world().sol, stride);
    intent.jump = intent.jump && !input.leans_on_assists;
    push_stick(input, intent.move);
    if (intent.jump) input.set_chord(jump, true);
    input.wait();
    if (intent.jump) input.set_chord(jump, false);
    if (input.game().level() != level || input.game().view().in<MenuMode>()) throw WalkedOut();
  }
}

// Among things that move. If a step does not end where and when the timed route foresaw, it looks again.
bool thread_a_way(BotInput& input, const Destination& is_end) {
  constexpr int most_looks = 40;
  for (int looks = 0; looks < most_looks; ++looks) {
    const std::optional<Footwork> way = find_timed_route(input.rules(), input.world(), is_end);
    if (!way || way->empty()) {
      push_stick(input, {});
      return way.has_value();
    }
    for (const Footstep& footstep : *way) {
      if (footstep.stride) {
        take_stride(input, *footstep.stride);
      } else {
        push_stick(input, {});
        input.wait(timed_wait_ticks);
      }
      input.wait_for_control();
      if (input.world().tick != footstep.ends || input.world().sol.at.footing() != footstep.at) break;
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

bool follow_a_route(BotInput& input, const Destination& is_end) {
  const std::optional<Route> route = find_route(
      input.rules(), input.world(), [&](Footing footing) { return is_end(input.world(), footing); });
  if (!route) return false;
  const Footing here = input.world().sol.at.footing();
  take_stride(input, {here, here});
  for (const Stride& stride : straightened(*route)) take_stride(input, stride);
  stand_still(input);
  return true;
}

}  // namespace

void get_ready(BotInput& input) {
  const Game& game = input.game();
  if (game.view().is_at_title()) throw Stuck("the game is at its title");
  if (game.view().in<MenuMode>()) input.press(Action::pause);
  if (game.view().stars() != nullptr) input.press(Action::back);
  if (game.view().in<LookMode>()) input.press(Action::back);
  input.wait_for_control();
  if (game.view().drawing() != nullptr) input.press(Action::toggle_drawing);
  if (game.view().orbital() != nullptr) input.press(Action::toggle_orbital);
  if (game.view().find<ClickMode>() != nullptr) input.press(Action::click_mode);
  input.wait_for_control();
  if (!game.view().in<WalkMode>()) throw Stuck("the game is not taking input");
}

bool walk_to(BotInput& input, const Destination& is_end) {
  get_ready(input);
  const DirectWalk direct(input);
  stand_still(input);
  input.wait_for_control();
  try {
    // Over a long way the timed search may give up, though what moves is nowhere near.
    const bool is_small = !input.game().level()->is_region && input.game().view().palace() == nullptr;
    if (!is_lively(input.rules(), input.world())) return follow_a_route(input, is_end);
    return thread_a_way(input, is_end) || (!is_small && follow_a_route(input, is_end));
  } catch (const WalkedOut&) {
    input.game().view().in<MenuMode>() ? input.feed(raw::Tilt{Button::left_stick, {}}) : stand_still(input);
    return true;
  }
}

bool plunge(BotInput& input) {
  get_ready(input);
  const Rules& rules = input.rules();
  if (!walk_to(input, [&](const World& world, Footing footing) {
        return brink_at(rules, world, footing).has_value();
      }))
    return false;
  const DirectWalk direct(input);
  const Cell side = brink_at(rules, input.world(), input.world().sol.at.footing()).value_or(Cell{});
  const Cell beyond = input.world().sol.at.cell() + side;
  const Stride off{input.world().sol.at.footing(), {beyond}};
  input.wait_until(
      [&] {
        push_stick(input, steer(input.world().sol, off).move);
        return input.world().sol.carry.has_value();
      },
      "Sol was not carried back");
  push_stick(input, {});
  input.wait_for_control();
  return true;
}

bool go_and_use(BotInput& input, const Wanted& is_wanted) {
  const auto is_at_hand = [&](const World& world, Footing footing) {
    return facing_for(input.rules(), world, footing, is_wanted).has_value();
  };
  if (!walk_to(input, is_at_hand) || !is_at_hand(input.world(), input.world().sol.at.footing())) return false;
  const Heading facing = *facing_for(input.rules(), input.world(), input.world().sol.at.footing(), is_wanted);
  const DirectWalk direct(input);
  push_stick(input, creeping(facing));
  input.wait();
  const auto offer = [&] { return wanted_offer(input.rules(), input.world(), is_wanted); };
  input.wait_until([&] { return offer().has_value(); }, "Sol's hand cannot single it out");
  push_stick(input, {});
  input.press(offer()->use == Use::split ? Action::split : Action::interact);
  input.wait_for_control();
  return true;
}

}  // namespace rephrased
