#include "solver/vocabulary.hpp"

#include <algorithm>
#include <set>

#include "language/meaning.hpp"
#include "world/sentences/speech.hpp"

namespace rephrased {

namespace {
// With all that splitting, merging and devices can make of them, and what slots can read in things.
std::set<WordId> stone_words(const Rules& rules) {
  std::set<WordId> words;
  for (const PlacedWord& stone : rules.level.pedestals) words.insert(stone.word);
  for (const Slot& slot : rules.level.slots) words.insert(slot.word);
  for (const PlacedWord& rune : rules.level.runes) {
    if (rune.cut_in != ThingId::none && !rules.reading_altars().empty()) words.insert(rune.word);
  }
  for (const Mechanism& device : rules.level.devices) {
    for (const DeviceState& state : device.states) words.insert(state.gives);
  }
  words.erase(WordId::none);
  for (std::size_t before = 0; std::exchange(before, words.size()) < words.size();) {
    for (const WordId word : rules.lexicon.ids()) {
      const auto& parts = rules.lexicon[word].parts;
      if (parts && words.contains(word)) words.insert(parts->begin(), parts->end());
      if (parts && words.contains(parts->front()) && words.contains(parts->back())) words.insert(word);
    }
  }
  return words;
}

std::set<WordId> nouns_that_can_matter(const Rules& rules) {
  const Lexicon& lexicon = rules.lexicon;
  std::set<WordId> nouns = stone_words(rules);
  if (std::ranges::none_of(nouns, [&](WordId word) { return lexicon[word].renames(); })) nouns.clear();
  for (const Birth& birth : rules.level.things) nouns.insert(birth.thing.noun);
  for (const Listener& listener : rules.level.listeners) nouns.insert(listener.noun);
  for (const WordId noun : std::set(nouns)) {
    if (const auto& body = lexicon[noun].body) nouns.insert({body->when_young, body->when_grown});
  }
  return nouns;
}
}  // namespace

Vocabulary::Vocabulary(const Rules& rules, const Limits& limits) {
  const std::set<WordId> live = nouns_that_can_matter(rules);
  for (const WordId word : rules.lexicon.ids()) {
    is_drawable.push_back(!limits.without_drawing && is_heard(rules, World{}, word));
    if (limits.forbids(word)) continue;
    if (rules.lexicon.is_noun(word)) {
      (live.contains(word) ? live_nouns : idle_nouns).push_back(word);
    } else if (!rules.lexicon[word].renames()) {
      verbs.push_back(word);
    }
  }
  std::ranges::stable_sort(verbs, {}, [&](WordId verb) { return rules.lexicon[verb].kind; });
}

}  // namespace rephrased
