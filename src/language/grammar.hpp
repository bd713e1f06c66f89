// The one grammar, for spoken commands and inscribed laws alike.
#pragma once

#include <compare>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "language/lexicon.hpp"

namespace rephrased {

struct Sentence {
  WordId subject = WordId::none;
  WordId verb = WordId::none;
  WordId object = WordId::none;

  friend constexpr auto operator<=>(const Sentence&, const Sentence&) = default;
};

// NOUN VERB, VERB NOUN or NOUN VERB NOUN; in a mirror, VERB IS VERB too. Anything else is no sentence.
std::optional<Sentence> parse_sentence(const Lexicon& lexicon, std::span<const WordId> words,
                                       bool in_mirror = false);

// A sentence and the run of slots that it was read from.
struct Reading {
  Sentence sentence;
  std::size_t first = 0;
  std::size_t length = 0;
};

// Every sentence in one row or column of an altar, where WordId::none is a gap.
// Three words beat two that overlap them; a verb takes the noun before it, or else the noun after.
std::vector<Reading> read_line(const Lexicon& lexicon, std::span<const WordId> line, bool in_mirror = false);

// Subject first, as in "ROCK FLOAT".
std::string spell(const Lexicon& lexicon, const Sentence& sentence);

}  // namespace rephrased
