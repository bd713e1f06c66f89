#include "game/lore/understanding.hpp"

#include "base/match.hpp"
#include "language/meaning.hpp"

namespace rephrased {

namespace {

void understand(ModeContext& context, const Sentence& sentence) {
  for (const WordId word : {sentence.subject, sentence.verb, sentence.object}) {
    if (word != WordId::none && context.notebook.understand(word))
      context.notices.push_back({Notice::Kind::word_understood, word});
  }
}

// The sentence as it was said or written, which may have an object, or a verb that stands for this one.
void understand_effect(ModeContext& context, ThingId id, WordId verb) {
  const World& world = context.visit.puzzle.world();
  const Lexicon& lexicon = context.visit.puzzle.rules().lexicon;
  const WordId noun = world.things[id].noun;
  understand(context, {noun, verb});
  for (const Sentence& law : world.laws) {
    if (law.subject == noun && meaning_of(lexicon, world.laws, law.verb) == verb) understand(context, law);
  }
}

void understand_renaming(ModeContext& context, const event::Renamed& renamed) {
  const World& world = context.visit.puzzle.world();
  const WordId now = world.things[renamed.thing].noun;
  for (const Sentence& law : world.laws) {
    if (law.subject == renamed.from && law.object == now) understand(context, law);
  }
}

// A machine or a listener answers to the sentence of the wave.
void understand_wave(ModeContext& context) {
  const std::optional<Wave>& wave = context.visit.puzzle.world().wave;
  if (!wave) return;
  if (wave->command) understand(context, *wave->command);
  if (wave->cause.made.size() == 1) understand(context, wave->cause.made.front());
}

}  // namespace

void understand_from(ModeContext& context, const Event& event) {
  match(
      event, [&](const event::Affected& e) { understand_effect(context, e.thing, e.verb); },
      [&](const event::Released& e) { understand_effect(context, e.thing, e.verb); },
      [&](const event::Renamed& e) { understand_renaming(context, e); },
      [&](const event::DeviceTurned&) { understand_wave(context); },
      [&](const event::Overheard&) { understand_wave(context); }, [](const auto&) {});
}

}  // namespace rephrased
