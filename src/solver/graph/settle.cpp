#include "solver/graph/settle.hpp"

#include <utility>

#include "base/ticks.hpp"
#include "world/sentences/wave.hpp"
#include "world/sol/motion.hpp"
#include "world/sol/presence.hpp"
#include "world/sol/rescue.hpp"
#include "world/sol/space.hpp"
#include "world/things/room.hpp"

namespace rephrased {

namespace {
bool is_on_his_feet(const Scope& scope) {
  return !scope.world.sol.carry && underfoot(scope.rules, scope.world).bears();
}

void fall_for_a_tick(const Scope& scope, bool is_first, std::vector<World>* in_mid_air) {
  World& world = scope.world;
  const bool is_new_beat = is_first || world.until_beat == ticks_per_beat;
  if (in_mid_air != nullptr && is_new_beat && !world.watching && !world.sol.carry)
    in_mid_air->push_back(world);
  if (world.sol.carry)
    world.sol.carry->elapsed = scope.rules.safety.carry_ticks - 1;  // The world waits for it.
  pass_tick(scope, {});
}

// If nothing moves or minds him, he could walk to wherever he might steer as he is put down.
bool is_return_plain(const Rules& rules, const World& world) {
  if (!world.sol.carry || world.watching || world.things.any_awake() || is_sol_felt(rules, world) ||
      may_any_notice_sol(rules, world))
    return false;
  const Footing landing = world.sol.carry->landing;
  return can_stand(rules, world, landing) && rules.level.ground[landing.cell].gate == no_gate &&
         rules.level.ground[world.sol.passing.cell].gate == no_gate;
}
}  // namespace

void finish_wave(const Scope& scope) {
  Wave& wave = *scope.world.wave;
  wave.speed = std::max(wave.least_radius, wave.targets.empty() ? 0 : wave.targets.front().distance);
  advance_wave(scope);
}

std::optional<int> settle(const Scope& scope, Budget* budget, std::vector<World>* in_mid_air,
                          Bystanders* bystanders) {
  constexpr int most_ticks = to_ticks(60);
  World& world = scope.world;
  for (int ticks = 0, beats = 0; ticks < most_ticks;) {
    if (budget != nullptr) {
      budget->spend(std::exchange(scope.effort, 0) + 8);
      budget->check_within_trial();
    }
    if (world.wave) {
      finish_wave(scope);
      if (bystanders != nullptr) bystanders->after_wave();
    } else if (is_return_plain(scope.rules, world)) {
      const Footing landing = std::exchange(world.sol.carry, std::nullopt)->landing;
      place_sol(world.sol, landing);
      world.things.move(scope.rules.sol, landing.cell, landing.height);
    } else if (!is_on_his_feet(scope)) {
      if (bystanders != nullptr) bystanders->give_up();
      fall_for_a_tick(scope, ticks == 0, in_mid_air);
      ++ticks;
      if (!world.watching && is_afloat(scope.rules, world)) return beats;
    } else {
      check_goal(scope);
      if (!world.watching) return beats;
      world.until_beat = ticks_per_beat;
      take_beat(scope);
      if (bystanders != nullptr) bystanders->after_beat(scope.events);
      ++beats;
    }
  }
  return std::nullopt;
}

void put_in_the_air(Sol& sol) {
  sol.grounded = false;
  sol.at.z = 4 * sky_height * metre;
}

void pass_beat_in_the_air(const Scope& scope, Budget& budget) {
  World& world = scope.world;
  put_in_the_air(world.sol);
  do {
    world.wave ? finish_wave(scope) : take_beat(scope);
  } while (world.watching);
  budget.spend(scope.effort);
}

void sleep_if_still(const Rules& rules, World& world) {
  if (!world.things.any_awake()) return;
  World later = world;
  Events unseen;
  take_beat({rules, later, unseen});
  if (!later.things.any_awake()) world = std::move(later);
}

}  // namespace rephrased
