#include "world/effects.hpp"

#include <algorithm>

#include "world/behaviour.hpp"
#include "world/matter.hpp"

namespace rephrased {
namespace {

using Phase = Effect::Phase;

// Sets a thing's statuses, unless that would make it solid where another solid already is.
bool restate(const Scope& scope, ThingId id, Statuses statuses) {
  const Lexicon& lexicon = scope.rules.lexicon;
  Thing changed = scope.thing(id);
  if (changed.statuses == statuses) return true;
  changed.statuses = statuses;
  for (const ThingId other : scope.world.things.in_cell(changed.cell)) {
    const Thing& neighbour = scope.thing(other);
    if (other != id && is_solid(lexicon, changed) && is_solid(lexicon, neighbour) &&
        fills(lexicon, neighbour, changed.height, top_of(lexicon, changed))) {
      return false;
    }
  }
  scope.world.things.edit(id).statuses = statuses;
  scope.world.things.wake_cell(changed.cell);
  return true;
}

// A verb changes the thing if any of its behaviours does.
std::optional<Shrug> apply(const Scope& scope, ThingId id, Effect& effect) {
  std::optional<Shrug> shrug = Shrug::unfit;
  for (const Behaviour* behaviour : scope.rules.behaviours_of(effect.verb)) {
    const std::optional<Shrug> own = behaviour->applied(scope, id, effect);
    if (shrug) shrug = own;
  }
  if (effect.phase != Phase::lasting) effect.phase = shrug ? Phase::waiting : Phase::acting;
  if (!shrug) scope.raise(event::Affected{id, effect.verb});
  return shrug;
}

void apply_or_shrug(const Scope& scope, ThingId id, Effect& effect) {
  if (const auto shrug = apply(scope, id, effect)) scope.raise(event::Shrugged{id, effect.verb, *shrug});
}

// Returns whether the effect is gone; if not, it stays as leaving.
bool take_back(const Scope& scope, ThingId id, std::size_t index) {
  const Effect effect = scope.thing(id).effects[index];
  if (!restate(scope, id, scope.thing(id).statuses ^ effect.flipped)) {
    if (effect.phase != Phase::leaving) scope.raise(event::Shrugged{id, effect.verb, Shrug::no_room});
    scope.world.things.edit(id).effects[index].phase = Phase::leaving;
    return false;
  }
  std::vector<Effect>& effects = scope.world.things.edit(id).effects;
  effects.erase(effects.begin() + static_cast<std::ptrdiff_t>(index));
  if (effect.phase == Phase::waiting) return true;
  for (const Behaviour* behaviour : scope.rules.behaviours_of(effect.verb))
    behaviour->removed(scope, id, effect);
  scope.raise(event::Released{id, effect.verb});
  return true;
}

bool is_effect_of(const Effect& effect, const Sentence& sentence) {
  return effect.verb == sentence.verb && effect.object == sentence.object;
}

std::vector<Sentence> standing_about(const World& world, WordId noun) {
  std::vector<Sentence> standing = world.laws;
  if (world.held) standing.push_back(*world.held);
  std::erase_if(standing, [noun](const Sentence& sentence) { return sentence.subject != noun; });
  return standing;
}

}  // namespace

std::optional<Shrug> mark(const Scope& scope, ThingId id, Effect& effect, Status status, bool on) {
  Statuses statuses = scope.thing(id).statuses;
  bool changed = statuses.has(status) != on;
  statuses.set(status, on);
  if (!restate(scope, id, statuses)) return Shrug::no_room;

  if (effect.phase == Phase::lasting) {
    // What was spoken is no longer any law's to lift.
    for (Effect& law : scope.world.things.edit(id).effects) {
      changed = changed || law.flipped.has(status);
      law.flipped.set(status, false);
    }
  } else if (changed) {
    effect.flipped.set(status);
  }
  return changed ? std::nullopt : std::optional(Shrug::already);
}

void obey(const Scope& scope, ThingId id, const std::optional<Sentence>& command) {
  const WordId noun = scope.thing(id).noun;
  const std::vector<Sentence> standing = standing_about(scope.world, noun);
  const auto has_effect = [&](const Sentence& sentence) {
    return std::ranges::any_of(scope.thing(id).effects,
                               [&](const Effect& e) { return is_effect_of(e, sentence); });
  };
  const bool addressed = command && command->subject == noun;
  const bool marking = addressed && scope.rules.lexicon[command->verb].kind == VerbKind::marking;
  if (addressed && !marking && has_effect(*command))
    scope.raise(event::Shrugged{id, command->verb, Shrug::already});

  for (std::size_t i = scope.thing(id).effects.size(); i-- > 0;) {
    const Effect effect = scope.thing(id).effects[i];
    if (std::ranges::none_of(standing, [&](const Sentence& s) { return is_effect_of(effect, s); })) {
      take_back(scope, id, i);
    } else if (effect.phase == Phase::leaving) {
      scope.world.things.edit(id).effects[i].phase = Phase::acting;
    }
  }

  for (const Sentence& sentence : standing) {
    if (has_effect(sentence)) continue;
    Effect effect{sentence.verb, sentence.object};
    apply_or_shrug(scope, id, effect);
    scope.world.things.edit(id).effects.push_back(effect);
  }

  if (marking) {
    Effect effect{command->verb, command->object, Phase::lasting};
    apply_or_shrug(scope, id, effect);
  }
}

void beat_effects(Beat& beat, ThingId id) {
  const Scope& scope = beat.scope();
  for (std::size_t i = 0; i < scope.thing(id).effects.size();) {
    Effect effect = scope.thing(id).effects[i];
    if (effect.phase == Phase::leaving && take_back(scope, id, i)) continue;
    if (effect.phase == Phase::waiting && !apply(scope, id, effect))
      scope.world.things.edit(id).effects[i] = effect;
    if (effect.phase == Phase::acting) {
      for (const Behaviour* behaviour : scope.rules.behaviours_of(effect.verb))
        behaviour->beat(beat, id, effect);
    }
    ++i;
  }
}

}  // namespace rephrased
