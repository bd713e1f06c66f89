#include "language/meaning.hpp"

#include <algorithm>

namespace rephrased {

WordId renamed_by(const Lexicon& lexicon, std::span<const Sentence> laws, WordId word) {
  const auto law = std::ranges::find_if(
      laws, [&](const Sentence& each) { return each.subject == word && lexicon[each.verb].renames(); });
  return law == laws.end() ? WordId::none : law->object;
}

WordId meaning_of(const Lexicon& lexicon, std::span<const Sentence> laws, WordId verb) {
  std::vector<WordId> passed;
  for (WordId next = renamed_by(lexicon, laws, verb); next != WordId::none;
       next = renamed_by(lexicon, laws, verb)) {
    passed.push_back(verb);
    if (std::ranges::count(passed, next) > 0) break;
    verb = next;
  }
  return verb;
}

Sentence meaning_of(const Lexicon& lexicon, std::span<const Sentence> laws, const Sentence& sentence) {
  const WordId verb = meaning_of(lexicon, laws, sentence.verb);
  return {sentence.subject, verb, lexicon[verb].object == ObjectUse::never ? WordId::none : sentence.object};
}

std::vector<Sentence> standing_sentences(const Lexicon& lexicon, std::span<const Sentence> laws,
                                         const std::optional<Sentence>& held) {
  std::vector<Sentence> meant;
  const auto add = [&](const Sentence& sentence) {
    if (lexicon[sentence.verb].renames()) return;
    const Sentence meaning = meaning_of(lexicon, laws, sentence);
    if (std::ranges::count(meant, meaning) == 0) meant.push_back(meaning);
  };
  std::ranges::for_each(laws, add);
  if (held) add(*held);

  const auto is_opposed = [&](const Sentence& one) {
    return std::ranges::any_of(meant, [&](const Sentence& other) {
      return one.subject == other.subject &&
             (lexicon[one.verb].opposite == other.verb || lexicon[other.verb].opposite == one.verb);
    });
  };
  if (std::ranges::none_of(meant, is_opposed)) return meant;
  std::vector<Sentence> standing;
  std::remove_copy_if(meant.begin(), meant.end(), std::back_inserter(standing), is_opposed);
  return standing;
}

WordId merged_word(const Lexicon& lexicon, WordId first, WordId second) {
  for (const WordId word : lexicon.ids()) {
    const auto& parts = lexicon[word].parts;
    if (parts == std::array{first, second} || parts == std::array{second, first}) return word;
  }
  return WordId::none;
}

}  // namespace rephrased
