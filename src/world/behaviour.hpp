// What a verb does, as hooks. A verb's record names the behaviours that it has.
#pragma once

#include <string_view>

#include "world/grip.hpp"

namespace rephrased {

class Beat;

// A behaviour holds no state: what it must remember goes in the thing or the effect.
class Behaviour {
public:
  Behaviour() = default;
  Behaviour(const Behaviour&) = delete;
  Behaviour& operator=(const Behaviour&) = delete;
  virtual ~Behaviour() = default;

  // A wave calls this for each thing as it gets there, so it must look at no other thing.
  // After a shrug it is called again whenever something near the thing has changed.
  virtual Answer applied(const Grip& grip) const = 0;
  // What was changed through the grip is taken back without any help from this.
  virtual void removed(const Grip& /*grip*/) const {}
  // Called while the thing is awake: once a beat, or at half or double that rate.
  virtual void beat(Beat& /*beat*/, const Grip& /*grip*/) const {}
  // Called with each signal that is broadcast from a thing that touches this one.
  virtual void heard(Beat& /*beat*/, const Grip& /*grip*/, std::string_view /*signal*/) const {}
  // Whether a hook may do something else when Sol touches the thing, which the solver cannot tell from
  // events.
  virtual bool may_notice_sol() const { return false; }
};

// Motion and fire.
Repertoire native_repertoire();

}  // namespace rephrased
