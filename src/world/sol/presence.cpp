#include "world/sol/presence.hpp"

#include <algorithm>

#include "world/furniture/gates.hpp"
#include "world/furniture/sensors.hpp"
#include "world/sentences/behaviour.hpp"

namespace rephrased {

bool is_sol_felt(const Rules& rules, const World& world) {
  const Thing& sol = world.things[rules.sol];
  const auto notices_him = [&sol](const Sensor& sensor) { return rule_of(sensor.kind).notices(sol); };
  if (sol.is(Power::dangerous) || std::ranges::any_of(rules.level.sensors, notices_him)) return true;
  // His floor of air is held down, and tries again to rise with each step that he takes.
  if (world.sol.perch && world.sol.perch->height < sol.hover) return true;
  for (const Sentence& sentence : world.standing) {
    if (sentence.object != sol.noun) continue;
    for (const ThingId id : world.things.named(sentence.subject)) {
      if (world.things[id].is(Power::steered)) return true;
    }
  }
  return is_sol_holding_a_gate(rules, world);
}

bool may_notice_sol(const Rules& rules, const Thing& thing) {
  return std::ranges::any_of(thing.effects, [&rules](const Effect& effect) {
    return std::ranges::any_of(rules.behaviours_of(effect.verb), &Behaviour::may_notice_sol);
  });
}

bool may_any_notice_sol(const Rules& rules, const World& world) {
  for (std::size_t i = 0; i < world.things.size(); ++i) {
    if (may_notice_sol(rules, world.things[static_cast<ThingId>(i)])) return true;
  }
  return false;
}

}  // namespace rephrased
