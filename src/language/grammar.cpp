#include "language/grammar.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace rephrased {

std::optional<Sentence> parse_sentence(const Lexicon& lexicon, std::span<const WordId> words,
                                       bool in_mirror) {
  if (words.size() != 2 && words.size() != 3) return std::nullopt;
  const bool has_object = words.size() == 3;
  Sentence sentence{words[0], words[1], has_object ? words[2] : WordId::none};
  const auto acts = [&lexicon](WordId word) { return lexicon.is_verb(word) && !lexicon[word].renames(); };
  if (in_mirror && acts(sentence.subject) && acts(sentence.object) && lexicon.is_verb(sentence.verb) &&
      !acts(sentence.verb))
    return sentence;
  if (!has_object && lexicon.is_verb(sentence.subject)) std::swap(sentence.subject, sentence.verb);

  if (!lexicon.is_noun(sentence.subject) || !lexicon.is_verb(sentence.verb)) return std::nullopt;
  if (has_object && !lexicon.is_noun(sentence.object)) return std::nullopt;
  if (lexicon[sentence.verb].object == (has_object ? ObjectUse::never : ObjectUse::required))
    return std::nullopt;
  return sentence;
}

std::vector<Reading> read_line(const Lexicon& lexicon, std::span<const WordId> line, bool in_mirror) {
  std::vector<Reading> readings;
  std::vector<bool> in_long_sentence(line.size());
  for (std::size_t first = 0; first + 3 <= line.size(); ++first) {
    if (const auto sentence = parse_sentence(lexicon, line.subspan(first, 3), in_mirror)) {
      readings.push_back({*sentence, first, 3});
      std::fill_n(in_long_sentence.begin() + static_cast<std::ptrdiff_t>(first), 3, true);
    }
  }

  const auto read_pair = [&](std::size_t first) {
    if (first + 2 > line.size() || in_long_sentence[first] || in_long_sentence[first + 1]) return false;
    const auto sentence = parse_sentence(lexicon, line.subspan(first, 2));
    if (sentence) readings.push_back({*sentence, first, 2});
    return sentence.has_value();
  };
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (!lexicon.is_verb(line[i])) continue;
    if (i == 0 || !read_pair(i - 1)) read_pair(i);
  }
  std::ranges::stable_sort(readings, {}, &Reading::first);
  return readings;
}

std::string spell(const Lexicon& lexicon, const Sentence& sentence) {
  const std::string pair = fmt::format("{} {}", lexicon[sentence.subject].name, lexicon[sentence.verb].name);
  return sentence.object == WordId::none ? pair : fmt::format("{} {}", pair, lexicon[sentence.object].name);
}

}  // namespace rephrased
