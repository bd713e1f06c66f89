#include "world/speech.hpp"

#include <algorithm>

#include "world/wave.hpp"

namespace rephrased {
namespace {

void speak(const Scope& scope, const Sentence& command, const std::array<Spoken, 2>& words) {
  World& world = scope.world;
  std::set<WordId> nouns{command.subject};
  if (world.held) nouns.insert(world.held->subject);
  world.held.reset();
  if (scope.rules.lexicon[command.verb].kind == VerbKind::holding) world.held = command;
  launch_wave(scope, {.origin = world.sol.at, .command = command, .words = words}, nouns);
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
