#include "world/sentences/effect_handle.hpp"

#include "world/things/room.hpp"

namespace rephrased {

namespace {

// Sol moves and opens by his own will alone, and time has only a pace.
Answer refusal(const Thing& thing, bool suits_sol, bool suits_time) {
  if (thing.has(Trait::player) && !suits_sol) return Shrug::wilful;
  if (thing.has(Trait::bodiless) && !suits_time) return Shrug::unfit;
  return std::nullopt;
}

Answer set_status(const Scope& scope, ThingId id, Status status, bool on) {
  constexpr Statuses for_sol{Status::wet, Status::dirty, Status::lit};
  if (scope.thing(id).is(status) == on) return Shrug::already;
  if (const Answer no = refusal(scope.thing(id), for_sol.has(status) || !on, status == Status::frozen))
    return no;
  if (!reshape(scope, id, [&](Matter& thing) { thing.statuses.set(status, on); })) return Shrug::no_room;
  stir(scope, id);
  return std::nullopt;
}

template <class Scale>
std::optional<Scale> stepped(Scale value, int step) {
  const int next = static_cast<int>(value) + step;
  return next >= 0 && next <= 2 ? std::optional(static_cast<Scale>(next)) : std::nullopt;
}

}  // namespace

Answer mark_for_good(const Scope& scope, ThingId id, Status status, bool on) {
  Answer answer = set_status(scope, id, status, on);
  if (answer && answer != Shrug::already) return answer;
  const bool was_undone = !answer;
  for (std::size_t i = 0; i < scope.thing(id).effects.size(); ++i) {
    if (!scope.thing(id).effects[i].flipped.has(status)) continue;
    Effect& law = scope.world.things.edit(id).effects[i];
    law.flipped.set(status, false);
    const bool has_more = law.grown != 0 || law.aged != 0 || !law.lent.empty();
    if (law.phase == Effect::Phase::acting && !has_more) law.phase = Effect::Phase::waiting;
    if (!was_undone) answer.reset();
  }
  return answer;
}

Answer EffectHandle::mark(Status status, bool on) const {
  const bool douses = status == Status::burning && !on;  // A fire that was put out stays out.
  if (effect().phase == Effect::Phase::lasting || douses) return mark_for_good(scope_, id_, status, on);
  const Answer answer = set_status(scope_, id_, status, on);
  if (!answer) record().flipped = effect().flipped ^ Statuses { status };
  return answer;
}

Answer EffectHandle::grow(int step) const {
  if (const Answer no = refusal(thing(), true, false)) return no;
  const std::optional<Size> size = stepped(thing().size, step);
  if (!size) return Shrug::already;
  if (!reshape(scope_, id_, [&](Matter& changed) { changed.size = *size; })) return Shrug::no_room;
  record().grown = static_cast<std::int8_t>(effect().grown + step);
  stir(scope_, id_);
  return std::nullopt;
}

Answer EffectHandle::age(int step) const {
  if (const Answer no = refusal(thing(), false, false)) return no;
  const std::optional<Age> age = stepped(thing().age, step);
  if (!age) return Shrug::already;
  scope_.world.things.edit(id_).age =
      *age;  // If that gives it another noun, it takes that when there is room.
  record().aged = static_cast<std::int8_t>(effect().aged + step);
  stir(scope_, id_);
  return std::nullopt;
}

Answer EffectHandle::lend(Power power, bool on) const {
  using enum Power;
  constexpr Powers for_sol{slowed, hastened, hidden, penetrating, dangerous};
  constexpr Powers for_time{stopped, slowed, hastened, reversed};
  if (const Answer no = refusal(thing(), for_sol.has(power), for_time.has(power))) return no;
  if (effect().lent.has(power) == on) return Shrug::already;
  record().lent.set(power, on);
  if (!reshape(scope_, id_, [this](Matter& changed) { changed.powers = powers_lent_to(thing()); })) {
    record().lent.set(power, !on);
    return Shrug::no_room;
  }
  (power == absent ? wake_for : stir)(scope_,
                                      id_);  // Coming and going never ends, so Sol does not wait for it.
  return std::nullopt;
}

Answer EffectHandle::turn(int quarters) const {
  if (const Answer no = refusal(thing(), false, false)) return no;
  if (thing().is(Power::stopped)) return Shrug::stopped;
  scope_.world.things.edit(id_).facing = turned_by(thing().facing, quarters);
  stir(scope_, id_);
  return std::nullopt;
}

Powers powers_lent_to(const Thing& thing) {
  Powers powers;
  for (const Effect& effect : thing.effects) powers = powers | effect.lent;
  return powers;
}

}  // namespace rephrased
