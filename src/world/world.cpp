#include "world/world.hpp"

#include "world/altars.hpp"
#include "world/beat.hpp"
#include "world/effects.hpp"
#include "world/hand.hpp"
#include "world/motion.hpp"
#include "world/rescue.hpp"
#include "world/space.hpp"
#include "world/speech.hpp"
#include "world/wave.hpp"

namespace rephrased {
namespace {

// More than the tallest stack needs to fall off the world.
constexpr int most_opening_beats = 128;

void keep_time(const Scope& scope) {
  World& world = scope.world;
  if (world.sol.carry) return;  // Where he will land must stay as it was chosen.
  world.until_beat -= world.hurried ? hurry_factor : 1;
  if (world.until_beat > 0) return;

  world.until_beat = ticks_per_beat;
  run_beat(scope);
  if (!world.things.any_awake()) world.watching = world.hurried = false;
}

void check_goal(const Scope& scope) {
  World& world = scope.world;
  if (world.won || world.sol.at.cell() != scope.rules.level.goal) return;
  if (!underfoot(scope.rules, world).bears()) return;
  world.won = true;
  scope.raise(event::Won{});
}

}  // namespace

World begin(const Rules& rules) {
  const Level& level = rules.level;
  World world;
  Events unseen;
  const Scope scope{rules, world, unseen};

  world.drawing_unlocked = level.drawing;
  world.things = Things(level.ground, rules.lexicon.size());
  for (const Thing& thing : level.things) world.things.add(thing);
  place_sol(world.sol, lowest_footing(rules, world, level.start));

  lay_out_stones(rules, world);
  for (std::size_t i = 0; i < world.things.size(); ++i) obey(scope, static_cast<ThingId>(i), std::nullopt);
  for (int beat = 0; beat < most_opening_beats && world.things.any_awake(); ++beat) run_beat(scope);
  watch_footing(scope);  // Or a jump on the first tick would leave him no shore to return to.
  return world;
}

Events step(const Rules& rules, World& world, const Intent& intent) {
  Events events;
  const Scope scope{rules, world, events};

  if (world.watching && intent.hurry) world.hurried = true;
  if (can_act(rules, world)) {
    if (intent.drawn != WordId::none) {
      play_word(scope, {intent.drawn});
    } else if (intent.interact) {
      use_hand(scope);
    }
  }

  // Nothing moves while a wave travels, so that its origin and its pace cannot change a result.
  if (world.wave) {
    advance_wave(scope);
  } else {
    keep_time(scope);
    if (world.sol.carry) {
      carry_sol(scope);
    } else {
      move_sol(scope, world.watching ? Intent{} : intent);
      watch_footing(scope);
    }
    check_goal(scope);
  }
  notice_fixtures(scope);
  ++world.tick;
  return events;
}

bool can_act(const Rules& rules, const World& world) {
  return !world.watching && world.sol.grounded && !is_sinking(rules, world);
}

}  // namespace rephrased
