#include "world/sentences/speech.hpp"

#include <algorithm>

#include "language/meaning.hpp"
#include "world/sentences/wave.hpp"

namespace rephrased {
namespace {

void speak(const Scope& scope, const Sentence& command, const std::array<Spoken, 2>& words) {
  const Lexicon& lexicon = scope.rules.lexicon;
  const World& world = scope.world;
  const Sentence meaning = meaning_of(lexicon, world.laws, command);
  const bool holds = lexicon[meaning.verb].kind == VerbKind::holding;
  Wave wave{.origin = world.sol.at, .command = command, .words = words};
  if (holds) {
    wave.cause.made = {meaning};
    wave.cause.repeats = lexicon[meaning.verb].repeats &&
                         std::ranges::count(standing_sentences(lexicon, world.laws, {}), meaning) == 0;
  } else {
    wave.cause.mark = meaning;
  }
  launch_wave(scope, std::move(wave), world.laws, holds ? std::optional(command) : std::nullopt);
}

}  // namespace

bool is_heard(const Rules& rules, const World& world, WordId word) {
  if (!rules.lexicon[word].needs_bell) return true;
  const auto& voice = rules.level.voice;
  if (rules.lexicon.is_verb(word) && (world.won || !voice)) return true;
  return voice && std::ranges::find(*voice, word) != voice->end();
}

void play_word(const Scope& scope, Spoken word) {
  std::optional<Spoken>& waiting = scope.world.waiting;
  if (waiting && waiting->word == word.word) {
    scope.raise(event::WordCancelled{*waiting});
    waiting.reset();
    return;
  }
  if (word.drawn() && !is_heard(scope.rules, scope.world, word.word))
    return scope.raise(event::WordUnheard{word.word});
  if (!waiting) {
    waiting = word;
    return scope.raise(event::WordPlayed{word});
  }

  const Spoken first = *waiting;
  const auto command = parse_sentence(scope.rules.lexicon, std::array{first.word, word.word});
  if (!command) return scope.raise(event::Ungrammatical{first, word});
  waiting.reset();
  scope.raise(event::WordPlayed{word});
  speak(scope, *command, {first, word});
}

}  // namespace rephrased
