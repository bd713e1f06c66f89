#include "world/things/beat.hpp"

#include <algorithm>

#include "world/furniture/devices.hpp"
#include "world/furniture/gates.hpp"
#include "world/furniture/sensors.hpp"
#include "world/sentences/behaviour.hpp"
#include "world/sentences/effects.hpp"
#include "world/sol/motion.hpp"
#include "world/sol/space.hpp"
#include "world/things/fire.hpp"
#include "world/things/matter.hpp"
#include "world/things/nature.hpp"
#include "world/things/room.hpp"

namespace rephrased {

namespace {

template <class Hook>
void for_each_behaviour(const Scope& scope, ThingId id, Hook hook) {
  for (std::size_t i = 0; i < scope.thing(id).effects.size(); ++i) {
    const Effect& effect = scope.thing(id).effects[i];
    const bool is_at_work = effect.phase == Effect::Phase::acting || effect.phase == Effect::Phase::lasting;
    if (!is_at_work || is_device_verb(scope.rules, id, effect.verb)) continue;
    for (const Behaviour* behaviour : scope.rules.behaviours_of(effect.verb))
      hook(*behaviour, EffectHandle(scope, id, i));
  }
}

}  // namespace

bool touch(const Matter& a, const Matter& b) {
  const int slack = a.cell == b.cell ? 1 : 0;  // One may lie on the other.
  return is_present(a) && is_present(b) && fills(a, b.height - slack, top_of(b) + slack);
}

bool Beat::is_due(ThingId id, int haste) {
  if (round_ == Moved::in_first_round) return haste > 0;
  if (haste >= 0 || scope_.world.is_offbeat) return true;
  has_slow_waiting_ = true;
  scope_.world.things.wake(id);
  return false;
}

void Beat::strain(ThingId id, WordId verb, Shrug cause) const {
  const World& world = scope_.world;
  if (world.watching && world.watched_beats == 0 && round_ == Moved::in_second_round)
    scope_.raise(event::Shrugged{id, verb, scope_.thing(id).is(Power::stopped) ? Shrug::stopped : cause});
}

// Most changes concern only their neighbours. Seekers and winds reach further.
void Beat::wake_from_afar() const {
  World& world = scope_.world;
  const std::uint64_t changed = std::exchange(world.changed_nouns, 0);
  if (changed == 0) return;
  const auto wake_named = [&world](WordId noun) {
    for (const ThingId id : world.things.named(noun)) world.things.wake(id);
  };
  for (const Sentence& sentence : world.standing) {
    if (sentence.object != WordId::none && (changed & noun_bit(sentence.object)) != 0)
      wake_named(sentence.subject);
  }
  std::ranges::for_each(scope_.rules.blowing_nouns(), wake_named);
}

void Beat::deliver_signals() {
  // A signal that is sent in answer to one waits for the next round, and is lost after the last.
  for (const auto& [name, from] : std::exchange(signals_, {})) {
    const std::string_view signal = name;
    for (const Cell side : here_and_beside) {
      for (const ThingId id : scope_.world.things.in_cell(scope_.thing(from).cell + side)) {
        if (id == from || !touch(scope_.thing(id), scope_.thing(from))) continue;
        if (signal == heat_signal) feel_heat(scope_, id);
        for_each_behaviour(scope_, id, [&](const Behaviour& verb, const EffectHandle& handle) {
          verb.heard(*this, handle, signal);
        });
      }
    }
  }
}

void Beat::run_round() {
  for (const ThingId id : awake_) {
    const Thing& thing = scope_.thing(id);
    if (thing.gone) continue;
    if (!thing.effects.empty() && is_due(id, haste_of(thing)))
      for_each_behaviour(scope_, id, [this](const Behaviour& verb, const EffectHandle& handle) {
        verb.beat(*this, handle);
      });
    if (!is_opening_) follow_nature(*this, id);
  }
  grant_wishes();
  deliver_signals();
}

void Beat::carry_sol() const {
  if (ridden_ != Footing{}) ride_with(scope_, ridden_);
  make_room_for_sol(scope_);
}

bool Beat::run() {
  World& world = scope_.world;
  if (!world.things.any_awake()) return false;
  scope_.stirred = 0;
  mount_ = underfoot(scope_.rules, world).thing;
  wake_from_afar();
  world.things.take_awake(awake_);
  wishes_.reserve(awake_.size());
  scope_.effort += 8 * awake_.size() + world.things.size() / (needs_beams(scope_.rules.level) ? 4 : 64);
  moved_.assign(world.things.size(), Moved::not_yet);

  bool is_any_fast = scope_.thing(scope_.rules.time).is(Power::hastened);
  for (const ThingId id : awake_) {
    catch_up(scope_, id);
    is_any_fast = is_any_fast || scope_.thing(id).is(Power::hastened);
  }
  round_ = Moved::in_first_round;
  if (is_any_fast) run_round();
  round_ = Moved::in_second_round;
  run_round();
  // Lowest first, so that a stack falls together.
  for (const ThingId id : awake_) rise_or_fall(id);
  world.is_offbeat = has_slow_waiting_;

  carry_sol();
  follow_sol(scope_);
  work_gates(scope_);
  return scope_.stirred != 0 || has_slow_waiting_;
}

}  // namespace rephrased
