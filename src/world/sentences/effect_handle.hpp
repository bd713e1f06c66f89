// What a verb can do to a thing. An effect keeps a record of each change made through its handle, so all of
// them are taken back when its sentence breaks, with no help from the verb.
#pragma once

#include <optional>

#include "world/world.hpp"

namespace rephrased {

// Why nothing changed; empty if something did.
using Answer = std::optional<Shrug>;

class EffectHandle {
public:
  EffectHandle(const Scope& scope, ThingId id, std::size_t effect)
      : scope_(scope), id_(id), effect_(effect) {}

  const Scope& scope() const { return scope_; }
  ThingId id() const { return id_; }
  const Thing& thing() const { return scope_.thing(id_); }
  const Effect& effect() const { return thing().effects[effect_]; }

  Answer mark(Status status, bool on = true) const;
  // Each by one step: 1 or -1.
  Answer grow(int step) const;
  Answer age(int step) const;
  Answer lend(Power power, bool on = true) const;
  // A thing keeps the facing that it was turned to.
  Answer turn(int quarters) const;
  void set_count(int count) const { record().count = static_cast<std::int16_t>(count); }

private:
  Effect& record() const { return scope_.world.things.edit(id_).effects[effect_]; }

  const Scope& scope_;
  ThingId id_;
  std::size_t effect_;
};

// Changes a status for good. A law that had changed it no longer owns the change, and if that is undone,
// tries again.
Answer mark_for_good(const Scope& scope, ThingId id, Status status, bool on = true);

Powers powers_lent_to(const Thing& thing);

}  // namespace rephrased
