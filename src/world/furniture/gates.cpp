#include "world/furniture/gates.hpp"

#include <algorithm>

#include "language/meaning.hpp"
#include "world/furniture/sensors.hpp"
#include "world/things/matter.hpp"
#include "world/things/nature.hpp"
#include "world/things/room.hpp"

namespace rephrased {

namespace {

bool is_about(const Listener& listener, const Sentence& sentence) {
  return sentence.subject == listener.noun &&
         (listener.verb == WordId::none || sentence.verb == listener.verb);
}

bool is_driving(const Rules& rules, const World& world, ThingId id) {
  if (const int device = rules.birth_of(id).device; device != no_device)
    return rules.level.devices[device].states[world.devices[device].state].satisfies;
  const Thing& thing = world.things[id];
  return thing.has(Trait::counts) ? thing.counted == full_count : is_turning(rules, world, id);
}

std::vector<Beam> beams_that_matter(const Rules& rules, const World& world) {
  return needs_beams(rules.level) ? trace_beams(rules, world) : std::vector<Beam>{};
}

bool would_open(const Rules& rules, const World& world, const Gate& gate, std::span<const Beam> beams) {
  if (gate.memories > 0 && rules.level.is_passed) return true;
  return rules.level.memories >= gate.memories && (rules.level.has_story_ended || !gate.awaits_ending) &&
         std::ranges::all_of(gate.links, [&](Link link) { return is_satisfied(rules, world, link, beams); });
}

bool is_blocked(const World& world, Footing gate) {
  bool blocked = !world.sol.carry && world.sol.at.cell() == gate.cell &&
                 world.sol.at.z < (gate.height + gate_height) * metre;
  for (const ThingId id : world.things.in_cell(gate.cell)) {
    const Thing& thing = world.things[id];
    blocked = blocked || (!thing.has(Trait::player) && fills(thing, gate.height, gate.height + gate_height));
  }
  return blocked;
}

}  // namespace

bool is_satisfied(const Rules& rules, const World& world, Link link, std::span<const Beam> beams) {
  const Level& level = rules.level;
  switch (link.kind) {
    case Link::Kind::sensor:
      return rule_of(level.sensors[link.index].kind)
          .is_satisfied(world, level.sensors[link.index].place, beams);
    case Link::Kind::slot: return world.slot_stones[link.index] != no_stone;
    case Link::Kind::thing: return is_driving(rules, world, static_cast<ThingId>(link.index));
    case Link::Kind::listener: break;
  }
  return world.called_listeners[link.index] || std::ranges::any_of(world.laws, [&](const Sentence& law) {
           return is_about(level.listeners[link.index], meaning_of(rules.lexicon, world.laws, law));
         });
}

void work_gates(const Scope& scope) {
  const Level& level = scope.rules.level;
  World& world = scope.world;
  if (level.gates.empty()) return;
  const std::vector<Beam> beams = beams_that_matter(scope.rules, world);
  for (int i = 0; i < std::ssize(level.gates); ++i) {
    const Gate& gate = level.gates[i];
    const bool opens = would_open(scope.rules, world, gate, beams);
    if (opens == world.open_gates[i] || (!opens && is_blocked(world, gate.place))) continue;
    world.open_gates[i] = opens;
    world.things.wake_around(gate.place.cell);
    stir(scope,
         scope.rules.sol);  // So that there is a next beat, in which the beams that it frees or stops count.
    scope.raise(event::GateMoved{i, opens});
  }
}

void tell_listeners(const Scope& scope, const Wave& wave) {
  const std::vector<Listener>& listeners = scope.rules.level.listeners;
  for (int i = 0; i < std::ssize(listeners); ++i) {
    const auto concerns = [&](const Sentence& sentence) { return is_about(listeners[i], sentence); };
    const bool hears =
        std::ranges::any_of(wave.cause.made, concerns) || (wave.cause.mark && concerns(*wave.cause.mark));
    if (wave.command) scope.world.called_listeners[i] = hears;
    if (hears) scope.raise(event::Overheard{i});
  }
}

bool is_sol_holding_a_gate(const Rules& rules, const World& world) {
  const int gate = rules.level.ground[world.sol.at.cell()].gate;
  return gate != no_gate && world.open_gates[gate] &&
         !would_open(rules, world, rules.level.gates[gate], beams_that_matter(rules, world));
}

}  // namespace rephrased
