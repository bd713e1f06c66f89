// Furniture that keeps no state, and tells a gate about its own cell. Each kind has one rule.
#pragma once

#include "world/things/beams.hpp"

namespace rephrased {

struct SensorRule {
  SensorKind kind;
  bool needs_beams;
  // `beams` are the world's, if it needs them.
  bool (*is_satisfied)(const World& world, Footing place, std::span<const Beam> beams);
  // Whether Sol, as he now is, could change that by his steps.
  bool (*notices)(const Thing& sol);
};

const SensorRule& rule_of(SensorKind kind);

bool needs_beams(const Level& level);
// Whether one gate may let a beam through to the next. Each step of Sol's then brings the chain on sooner.
bool may_chain_beams(const Level& level);

}  // namespace rephrased
