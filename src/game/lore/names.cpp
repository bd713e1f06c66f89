#include "game/lore/names.hpp"

#include <fmt/ranges.h>

#include <cctype>

namespace rephrased {

// U+E000 to U+EFFF, in UTF-8.
std::string glyph_letter(WordId word) {
  const std::size_t index = index_of(word);
  return {'\xEE', static_cast<char>(0x80U | (index >> 6U & 0x3FU)),
          static_cast<char>(0x80U | (index & 0x3FU))};
}

WordId word_of_letter(std::string_view text) {
  if (text.size() < glyph_letter_bytes || text.front() != '\xEE') return WordId::none;
  const auto bits = [text](std::size_t i) { return static_cast<unsigned char>(text[i]) & 0x3FU; };
  return static_cast<WordId>(bits(1) << 6U | bits(2));
}

bool is_named(const VisitView& visit, WordId word) {
  return visit.settings().plain_names || visit.notebook().understands(word);
}

std::string name_for(const VisitView& visit, WordId word) {
  if (word == WordId::none) return "";
  return is_named(visit, word) ? visit.content().words.name_of(word) : glyph_letter(word);
}

std::string name_if_any(const VisitView& visit, WordId word) {
  return word != WordId::none && is_named(visit, word) ? visit.content().words.name_of(word) : "";
}

std::string definition_for(const VisitView& visit, WordId word) {
  const Content& content = visit.content();
  if (is_named(visit, word)) return as_he_reads(visit, content.words.art_of(word).definition);
  return content.texts(content.words.lexicon.is_verb(word) ? "word.unknown_verb" : "word.unknown_noun");
}

std::string spell_for(const VisitView& visit, std::span<const WordId> words) {
  std::vector<std::string> names;
  for (const WordId word : words) {
    if (word != WordId::none) names.push_back(name_for(visit, word));
  }
  return fmt::to_string(fmt::join(names, " "));
}

std::string as_he_reads(const VisitView& visit, std::string text) {
  const auto is_letter = [&text](std::size_t at) {
    return at < text.size() && std::isalpha(static_cast<unsigned char>(text[at])) != 0;
  };
  for (const WordId word : visit.content().words.lexicon.ids()) {
    const std::string& name = visit.content().words.name_of(word);
    if (name.empty() || is_named(visit, word)) continue;
    for (std::size_t at = text.find(name); at != std::string::npos; at = text.find(name, at + 1)) {
      if (!is_letter(at - 1) && !is_letter(at + name.size()))
        text.replace(at, name.size(), glyph_letter(word));
    }
  }
  return text;
}

}  // namespace rephrased
