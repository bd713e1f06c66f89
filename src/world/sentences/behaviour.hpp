// What a verb does, as hooks. A verb's record names the behaviours that it has.
#pragma once

#include <string_view>

#include "world/sentences/effect_handle.hpp"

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
  virtual Answer applied(const EffectHandle& handle) const = 0;
  // What was changed through the handle is taken back without any help from this.
  virtual void removed(const EffectHandle& /*handle*/) const {}
  // Called while the thing is awake: once a beat, or at half or double that rate.
  virtual void beat(Beat& /*beat*/, const EffectHandle& /*handle*/) const {}
  // Called with each signal that is broadcast from a thing that touches this one.
  virtual void heard(Beat& /*beat*/, const EffectHandle& /*handle*/, std::string_view /*signal*/) const {}
  // Whether a hook may do something else when Sol touches the thing, which the solver cannot tell from
  // events.
  virtual bool may_notice_sol() const { return false; }
};

// Motion and fire.
Behaviours native_behaviours();

}  // namespace rephrased
