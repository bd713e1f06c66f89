// What a verb does, as three hooks. A verb's record names the behaviours that it has.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "world/beat.hpp"

namespace rephrased {

// A behaviour holds no state: what it must remember goes in the thing or the effect.
class Behaviour {
public:
  Behaviour() = default;
  Behaviour(const Behaviour&) = delete;
  Behaviour& operator=(const Behaviour&) = delete;
  virtual ~Behaviour() = default;

  // A wave calls this for each thing as it gets there, so it must change no other thing.
  // Returns why nothing changed, if nothing did.
  virtual std::optional<Shrug> applied(const Scope& scope, ThingId id, Effect& effect) const = 0;

  // Marks made with `mark` are lifted without any help from this.
  virtual void removed(const Scope& /*scope*/, ThingId /*id*/, const Effect& /*effect*/) const {}

  // Called on each beat for which the thing is awake.
  virtual void beat(Beat& /*beat*/, ThingId /*id*/, const Effect& /*effect*/) const {}
};

// Turns a status on or off, for as long as the effect stands.
std::optional<Shrug> mark(const Scope& scope, ThingId id, Effect& effect, Status status, bool on = true);

std::vector<std::string_view> native_behaviour_names();

// The name must be one of those.
const Behaviour& native_behaviour(std::string_view name);

}  // namespace rephrased
