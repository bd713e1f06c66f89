#include "world/furniture/sensors.hpp"

#include <algorithm>

#include "world/things/matter.hpp"

namespace rephrased {
namespace {

// By itself, or through all that it rests on.
bool weighs_on(const World& world, Footing place, const Thing* below = nullptr) {
  bool weighs = false;
  for (const ThingId id : world.things.in_cell(place.cell)) {
    const Thing& thing = world.things[id];
    if (weighs || thing.height != place.height || (below != nullptr && !supports(*below, thing))) continue;
    weighs = is_heavy(thing) ||
             (is_solid(thing) && !is_aloft(thing) && weighs_on(world, {place.cell, top_of(thing)}, &thing));
  }
  return weighs;
}

constexpr std::array<SensorRule, enum_count<SensorKind>()> sensor_rules{{
    {SensorKind::plate, false,
     [](const World& world, Footing place, std::span<const Beam>) { return weighs_on(world, place); },
     [](const Thing& sol) { return is_heavy(sol); }},
    {SensorKind::sun_lock, true,
     [](const World&, Footing place, std::span<const Beam> beams) {
       return std::ranges::any_of(beams, [place](const Beam& beam) { return beam.passes(place); });
     },
     [](const Thing& sol) { return sol.is(Status::lit); }},
}};
static_assert(index_of(sensor_rules.back().kind) == sensor_rules.size() - 1,
              "each kind has a rule, in order");

}  // namespace

const SensorRule& rule_of(SensorKind kind) {
  return sensor_rules[index_of(kind)];
}

bool needs_beams(const Level& level) {
  return std::ranges::any_of(level.sensors,
                             [](const Sensor& sensor) { return rule_of(sensor.kind).needs_beams; });
}

bool may_chain_beams(const Level& level) {
  return level.gates.size() > 1 && needs_beams(level);
}

}  // namespace rephrased
