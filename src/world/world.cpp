#include "world/world.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "world/furniture/gates.hpp"
#include "world/sentences/altars.hpp"
#include "world/sentences/effects.hpp"
#include "world/sentences/speech.hpp"
#include "world/sentences/wave.hpp"
#include "world/sol/dry_spots.hpp"
#include "world/sol/hand.hpp"
#include "world/sol/motion.hpp"
#include "world/sol/rescue.hpp"
#include "world/sol/space.hpp"
#include "world/things/beat.hpp"
#include "world/things/room.hpp"

namespace rephrased {
namespace {

// More than anything needs to cross the largest level.
constexpr int most_watched_beats = 600;

// Returns whether anything may have moved.
bool keep_time(const Scope& scope) {
  World& world = scope.world;
  // Where he will land must stay as it was chosen, and must not depend on when his floor is sampled.
  if (world.sol.carry || is_sinking(scope.rules, world)) return false;
  // His fall cannot be hurried, so neither is what he may land on.
  world.until_beat -= world.hurried && underfoot(scope.rules, world).bears() ? hurry_factor : 1;
  if (world.until_beat > 0) return false;
  world.until_beat = ticks_per_beat;
  const bool is_stirring = world.watching || world.things.any_awake();
  take_beat(scope);
  return is_stirring;
}

// Brent's way of finding a cycle: the mark is renewed after 1, 2, 4... beats.
void go_on_watching(World& world, bool is_busy, std::uint64_t stirred) {
  if (!world.watching) return;
  const bool repeats = stirred != 0 && stirred == world.watch_mark;
  if (!is_busy || repeats || ++world.watched_beats == most_watched_beats) {
    world.watching = world.hurried = false;
    world.watch_mark = world.watched_beats = 0;
  } else if (world.watch_mark == 0 ||
             (stirred != 0 && world.watched_beats >= 2 && std::has_single_bit(world.watched_beats / 2U))) {
    world.watch_mark = stirred;
  }
}

void run_beat(const Scope& scope, bool is_opening) {
  World& world = scope.world;
  const bool is_due = world.things.any_awake();
  const bool is_busy = is_due && Beat(scope, is_opening).run();
  const Slot* rewritten = is_due ? read_things(scope) : nullptr;
  go_on_watching(world, is_busy || rewritten != nullptr, scope.stirred);
  // A ring halts Sol, so there is one only while he stands anyway, and no device is about to send its own.
  if (rewritten != nullptr)
    proclaim_reading(scope, *rewritten, world.watching && !is_opening && !world.has_unread_stones);
}

}  // namespace

World begin(const Rules& rules) {
  const Level& level = rules.level;
  World world;
  Events unseen;
  const Scope scope{rules, world, unseen};

  world.drawing_unlocked = level.drawing;
  world.things = Things(level.ground, rules.lexicon.size());
  for (const Birth& birth : level.things) {
    const ThingId id = world.things.add(birth.thing);
    if (birth.is_absent) world.things.remove(id);
  }
  world.open_gates.resize(level.gates.size());
  world.called_listeners.resize(level.listeners.size());
  world.devices.resize(level.devices.size());
  lay_out_stones(rules, world);
  place_sol(world.sol, lowest_footing(rules, world, level.start));
  follow_sol(scope);

  for (std::size_t i = 0; i < world.things.size(); ++i) {
    if (!level.things[i].is_absent) obey(scope, static_cast<ThingId>(i), {});
  }
  for (start_watching(world); world.watching; unseen.clear()) run_beat(scope, true);
  world.things.wake_all();
  watch_footing(scope);  // Or a jump on the first tick would leave him no shore to return to.
  return world;
}

void bring_up_to_date(const Rules& rules, World& world) {
  Events unseen;
  const Scope scope{rules, world, unseen};
  for (std::size_t i = 0; i < world.things.size(); ++i) {
    const Birth& birth = rules.level.things[i];
    const auto id = static_cast<ThingId>(i);
    if (!birth.is_staged) continue;
    if (birth.is_absent && !world.things[id].gone) world.things.remove(id);
    if (!birth.is_absent && world.things[id].gone) world.things.replace(id, birth.thing);
    if (!birth.is_absent) obey(scope, id, {});
    world.things.wake_around(birth.thing.cell);
  }
  work_gates(scope);
}

void start_watching(World& world) {
  world.watching = true;
  world.watch_mark = world.watched_beats = world.until_beat = 0;
  world.sol.velocity = {0, 0, world.sol.velocity.z};
  world.sol.jump_wish = 0;
}

void check_goal(const Scope& scope) {
  World& world = scope.world;
  if (world.won || world.sol.at.cell() != scope.rules.level.goal) return;
  if (!underfoot(scope.rules, world).bears()) return;
  world.won = true;
  scope.raise(event::Won{});
}

void take_beat(const Scope& scope) {
  run_beat(scope, false);
  if (scope.world.has_unread_stones) reread_altars(scope);
  scope.world.has_unread_stones = false;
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
    } else if (intent.split) {
      split_by_hand(scope);
    }
  }

  pass_tick(scope, intent);
  notice_fixtures(scope);
  return events;
}

void pass_tick(const Scope& scope, const Intent& intent) {
  World& world = scope.world;
  // Nothing moves while a wave travels, so that its origin and its pace cannot change a result.
  if (world.wave) {
    advance_wave(scope);
  } else {
    const bool has_stirred = keep_time(scope);
    if (world.sol.carry) {
      carry_sol(scope);
    } else {
      move_sol(scope, world.watching ? Intent{} : intent);
      watch_footing(scope);
    }
    const bool has_stepped = place_of(scope.thing(scope.rules.sol)) != world.sol.passing;
    follow_sol(scope);
    if ((has_stirred || has_stepped) && !world.watching && !world.sol.carry) forget_lost_spots(scope);
    check_goal(scope);
  }
  ++world.tick;
}

bool has_move(const Events& events) {
  return std::ranges::any_of(events, [](const Event& event) {
    const auto* wave = std::get_if<event::WaveBegan>(&event);
    return (wave != nullptr && wave->is_move) || std::holds_alternative<event::StoneSplit>(event) ||
           std::holds_alternative<event::StonesMerged>(event);
  });
}

bool can_act(const Rules& rules, const World& world) {
  return !world.watching && world.sol.grounded && !is_sinking(rules, world);
}

}  // namespace rephrased
