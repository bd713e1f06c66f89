#include "game/looking/description.hpp"

#include <algorithm>

#include "game/lore/names.hpp"
#include "game/visit/visit_view.hpp"
#include "language/meaning.hpp"
#include "world/sentences/stones.hpp"
#include "world/things/matter.hpp"

namespace rephrased {
namespace {

using Line = Description::Line;

std::string state_of(const Texts& texts, const Thing& thing) {
  std::vector<std::string> parts;
  const auto add = [&](std::string_view name) {
    // Some powers are only how a verb does its work, and have no text.
    if (std::string text = texts.or_else(fmt::format("state.{}", name), ""); !text.empty())
      parts.push_back(std::move(text));
  };
  if (thing.size != Size::normal) add(enum_name(thing.size));
  if (thing.age != Age::grown) add(enum_name(thing.age));
  if (is_heavy(thing)) add("heavy");
  if (thing.flows && thing.has(Trait::liquid) && !is_halted(thing)) add("flowing");
  if (thing.has(Trait::opens) && !thing.is(Status::open)) add("shut");
  for (const Status status : magic_enum::enum_values<Status>()) {
    if (thing.is(status)) add(enum_name(status));
  }
  for (const Power power : magic_enum::enum_values<Power>()) {
    if (thing.is(power)) add(enum_name(power));
  }
  return fmt::to_string(fmt::join(parts, " · "));
}

Description describe_thing(const VisitView& visit, ThingId id) {
  const Lexicon& lexicon = visit.rules().lexicon;
  const World& world = visit.world();
  const Texts& texts = visit.content().texts;
  const Thing& thing = world.things[id];
  const WordId born = visit.rules().birth_of(id).thing.noun;
  Description description{thing.noun, name_if_any(visit, thing.noun)};
  if (std::string state = state_of(texts, thing); !state.empty())
    description.lines.push_back({Line::Kind::state, std::move(state)});

  const auto add = [&](const Sentence& sentence, Line::Kind kind) {
    const WordId verb = meaning_of(lexicon, world.laws, sentence.verb);
    const bool waits = std::ranges::any_of(thing.effects, [verb](const Effect& effect) {
      return effect.verb == verb && effect.phase == Effect::Phase::waiting;
    });
    std::array words{sentence.subject, sentence.verb, sentence.object};
    if (kind == Line::Kind::command) std::swap(words[0], words[1]);
    const std::string spelt = spell_for(visit, words);
    if (waits) kind = Line::Kind::waiting;
    description.lines.push_back({kind, texts(fmt::format("sight.{}", enum_name(kind)), spelt)});
  };
  for (const Sentence& law : world.laws) {
    if (law.subject == thing.noun || (law.subject == born && lexicon[law.verb].renames()))
      add(law, Line::Kind::law);
  }
  if (world.held && world.held->subject == thing.noun) add(*world.held, Line::Kind::command);
  for (const Effect& effect : thing.effects) {
    if (effect.phase == Effect::Phase::leaving)
      description.lines.push_back(
          {Line::Kind::waiting, texts("sight.leaving", name_for(visit, effect.verb))});
  }
  return description;
}

Description describe_furniture(const VisitView& visit, std::string_view name, WordId word = WordId::none) {
  const Content& content = visit.content();
  const std::string about = content.texts(fmt::format("sight.{}_about", name), name_for(visit, word));
  return {word, content.texts(fmt::format("sight.{}", name)), {{Line::Kind::state, about}}};
}

std::optional<Description> describe_fixture(const VisitView& visit, Fixture fixture) {
  if (fixture.kind == Fixture::Kind::unlock) return describe_furniture(visit, "quill");
  if (fixture.kind != Fixture::Kind::slot) return std::nullopt;
  const Slot& slot = visit.rules().level.slots[fixture.index];
  if (slot.kind == Slot::Kind::general && stone_at(visit.world(), fixture) != no_stone) return std::nullopt;
  const bool is_fixed = slot.kind == Slot::Kind::lock || slot.kind == Slot::Kind::carved;
  return describe_furniture(visit, enum_name(slot.kind), is_fixed ? slot.word : WordId::none);
}

}  // namespace

std::optional<Description> describe(const VisitView& visit, const Sight& sight) {
  const Level& level = visit.rules().level;
  switch (sight.kind) {
    case Sight::Kind::thing: return describe_thing(visit, static_cast<ThingId>(sight.index));
    case Sight::Kind::fixture: return describe_fixture(visit, visit.rules().fixtures()[sight.index]);
    case Sight::Kind::bell: return describe_furniture(visit, "bell", visit.level()->bells[sight.index].word);
    case Sight::Kind::listener:
      return describe_furniture(visit, "listener", level.listeners[sight.index].noun);
    case Sight::Kind::gate:
      return describe_furniture(visit, level.gates[sight.index].awaits_ending  ? "ending_gate"
                                       : level.gates[sight.index].memories > 0 ? "memory_gate"
                                                                               : "gate");
    default: return describe_furniture(visit, enum_name(sight.kind));
  }
}

}  // namespace rephrased
