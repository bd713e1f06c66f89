#include "world/sentences/effects.hpp"

#include <algorithm>

#include "world/furniture/devices.hpp"
#include "world/sentences/behaviour.hpp"
#include "world/sentences/identity.hpp"
#include "world/things/matter.hpp"
#include "world/things/room.hpp"

namespace rephrased {

namespace {

using Phase = Effect::Phase;

// Sentences that rename a thing can bring others to bear on it. Each acts once, so a few rounds are enough.
constexpr int most_rounds = 6;

bool is_effect_of(const Effect& effect, const Sentence& sentence) {
  return effect.verb == sentence.verb && effect.object == sentence.object && effect.phase != Phase::lasting;
}

std::optional<std::size_t> find_effect(const Thing& thing, const Sentence& sentence) {
  for (std::size_t i = 0; i < thing.effects.size(); ++i) {
    if (is_effect_of(thing.effects[i], sentence)) return i;
  }
  return std::nullopt;
}

// A verb changes the thing if any of its behaviours does.
Answer apply(const Scope& scope, ThingId id, std::size_t index) {
  const EffectHandle handle(scope, id, index);
  const WordId verb = handle.effect().verb;
  Answer answer = Shrug::unfit;
  if (is_device_verb(scope.rules, id, verb)) {
    answer = work_device(scope, id, verb);
  } else {
    for (const Behaviour* behaviour : scope.rules.behaviours_of(verb)) {
      const Answer own = behaviour->applied(handle);
      if (answer) answer = own;
    }
  }
  const Phase phase = answer ? Phase::waiting : Phase::acting;
  if (handle.effect().phase != Phase::lasting && handle.effect().phase != phase)
    scope.world.things.edit(id).effects[index].phase = phase;
  if (answer) return answer;
  scope.world.things.wake(id);  // A verb may leave all its work to its beat.
  scope.raise(event::Affected{id, verb});
  return answer;
}

void apply_or_shrug(const Scope& scope, ThingId id, std::size_t index) {
  if (const Answer shrug = apply(scope, id, index))
    scope.raise(event::Shrugged{id, scope.thing(id).effects[index].verb, *shrug});
}

void attach(const Scope& scope, ThingId id, const Sentence& sentence, Phase phase) {
  Effects& effects = scope.world.things.edit(id).effects;
  effects.push_back({sentence.subject, sentence.verb, sentence.object, phase});
  apply_or_shrug(scope, id, effects.size() - 1);
}

void speak_mark(const Scope& scope, ThingId id, const Sentence& command) {
  attach(scope, id, command, Phase::lasting);
  Effects& effects = scope.world.things.edit(id).effects;
  const Effect kept{WordId::none, command.verb, WordId::none, Phase::lasting, {}, effects.back().lent};
  effects.erase(effects.size() - 1);
  if (!kept.lent.empty() && std::ranges::count(effects, kept) == 0) effects.push_back(kept);
}

template <class Scale>
Scale stepped_back(Scale value, int steps) {
  return static_cast<Scale>(std::clamp(static_cast<int>(value) - steps, 0, 2));
}

// If undoing it needs room that there is not, the effect stays, as leaving.
void take_back(const Scope& scope, ThingId id, std::size_t index) {
  Thing& thing = scope.world.things.edit(id);
  const Effect effect = thing.effects[index];
  thing.effects[index] = {effect.subject, effect.verb, effect.object, Phase::lasting, {}, {}, 0, 0,
                          effect.count};
  const bool is_undone = reshape(scope, id, [&](Matter& matter) {
    matter.statuses = matter.statuses ^ effect.flipped;
    matter.powers = powers_lent_to(thing);
    matter.size = stepped_back(matter.size, effect.grown);
    matter.age = stepped_back(matter.age, effect.aged);
  });
  if (!is_undone) {
    if (effect.phase != Phase::leaving) scope.raise(event::Shrugged{id, effect.verb, Shrug::no_room});
    thing.effects[index] = effect;
    thing.effects[index].phase = Phase::leaving;
    return;
  }
  if (effect.phase != Phase::waiting && !is_device_verb(scope.rules, id, effect.verb)) {
    for (const Behaviour* behaviour : scope.rules.behaviours_of(effect.verb))
      behaviour->removed({scope, id, index});
    scope.raise(event::Released{id, effect.verb});
  }
  thing.effects.erase(index);
  thing.powers = powers_lent_to(thing);
  stir(scope, id);
}

// An effect that has aged a thing into another noun does not lose its hold by that.
bool still_stands(const Scope& scope, ThingId id, const Effect& effect) {
  const Thing& thing = scope.thing(id);
  const WordId unaged =
      effect.aged == 0 ? thing.noun
                       : rightful_noun(scope.rules, scope.world, id, stepped_back(thing.age, effect.aged));
  return effect.phase == Phase::lasting || std::ranges::any_of(scope.world.standing, [&](const Sentence& s) {
           return is_effect_of(effect, s) &&
                  (s.subject == thing.noun || (s.subject == unaged && s.subject == effect.subject));
         });
}

void follow_sentences(const Scope& scope, ThingId id) {
  for (std::size_t i = scope.thing(id).effects.size(); i-- > 0;) {
    const Effect& effect = scope.thing(id).effects[i];
    if (!still_stands(scope, id, effect)) {
      take_back(scope, id, i);
    } else if (effect.phase == Phase::leaving) {
      scope.world.things.edit(id).effects[i].phase = Phase::acting;
      scope.world.things.wake(id);
    }
  }
  for (const Sentence& sentence : scope.world.standing) {
    if (sentence.subject == scope.thing(id).noun && !find_effect(scope.thing(id), sentence))
      attach(scope, id, sentence, Phase::acting);
  }
}

// Returns whether it has the noun that it should.
bool fall_in_line(const Scope& scope, ThingId id) {
  const auto due_noun = [&] { return rightful_noun(scope.rules, scope.world, id, scope.thing(id).age); };
  for (int round = 0; round < most_rounds; ++round) {
    const WordId noun = due_noun();
    const bool has_it = noun == scope.thing(id).noun || take_noun(scope, id, noun);
    if (!has_it && round > 0) return false;
    const Age age = scope.thing(id).age;
    follow_sentences(scope, id);
    if (has_it && age == scope.thing(id).age) break;
  }
  return true;
}

// A new sentence that will make no effect of its own must still be answered.
void answer_in_advance(const Scope& scope, ThingId id, const Sentence& said, bool repeats) {
  const Lexicon& lexicon = scope.rules.lexicon;
  const auto shrug = [&](Shrug cause) { scope.raise(event::Shrugged{id, said.verb, cause}); };
  if (lexicon[said.verb].renames()) {
    if (rightful_noun(scope.rules, scope.world, id, scope.thing(id).age) == said.subject)
      shrug(said.object == said.subject ? Shrug::already : Shrug::unfit);
  } else if (std::ranges::count(scope.world.standing, said) == 0) {
    shrug(Shrug::cancelled);
  } else if (const std::optional<std::size_t> index = find_effect(scope.thing(id), said)) {
    const bool has_acted = scope.thing(id).effects[*index].phase != Phase::waiting;
    if (has_acted && !repeats) return shrug(Shrug::already);
    apply_or_shrug(scope, id, *index);
  }
}

}  // namespace

void obey(const Scope& scope, ThingId id, const Utterance& cause) {
  const WordId noun = scope.world.things.edit(id).noun;  // Unshared now, so that references to it stay true.
  scope.effort += 10;
  if (join_sol(scope, id)) return;
  for (const Sentence& said : cause.made) {
    if (said.subject == noun) answer_in_advance(scope, id, said, cause.repeats);
  }
  bool is_named = fall_in_line(scope, id);
  if (cause.mark && cause.mark->subject == noun) {
    speak_mark(scope, id, *cause.mark);
    is_named = fall_in_line(scope, id);
  }
  if (!is_named) scope.raise(event::Shrugged{id, WordId::none, Shrug::no_room});
  join_sol(scope, id);
}

void catch_up(const Scope& scope, ThingId id) {
  scope.world.things.edit(id);  // As in obey.
  const bool is_time_stopped = id != scope.rules.time && is_halted(scope.thing(scope.rules.time));
  if (scope.thing(id).stilled != is_time_stopped &&
      reshape(scope, id, [&](Matter& thing) { thing.stilled = is_time_stopped; }))
    stir(scope, id);

  bool is_behind = false;
  for (std::size_t i = 0; i < scope.thing(id).effects.size(); ++i) {
    const Phase phase = scope.thing(id).effects[i].phase;
    is_behind = (phase == Phase::waiting && !apply(scope, id, i)) || phase == Phase::leaving || is_behind;
  }
  if (is_behind || rightful_noun(scope.rules, scope.world, id, scope.thing(id).age) != scope.thing(id).noun)
    fall_in_line(scope, id);
}

}  // namespace rephrased
