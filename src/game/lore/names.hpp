// What the player is shown of a word: its name once it is understood, and until then only its glyph.
#pragma once

#include <span>
#include <string>

#include "game/visit/visit_view.hpp"

namespace rephrased {

// Text shows a word that has no name yet by a private-use letter, for which the interface draws its glyph.
std::string glyph_letter(WordId word);
inline constexpr std::size_t glyph_letter_bytes = 3;
// The word whose letter the text begins with, or none.
WordId word_of_letter(std::string_view text);

bool is_named(const VisitView& visit, WordId word);
// Its name, or else its glyph's letter.
std::string name_for(const VisitView& visit, WordId word);
// Empty until it is named.
std::string name_if_any(const VisitView& visit, WordId word);
// Until it is named, only whether it is a thing or an action.
std::string definition_for(const VisitView& visit, WordId word);
std::string spell_for(const VisitView& visit, std::span<const WordId> words);
// With each name that he does not have yet replaced by its glyph.
std::string as_he_reads(const VisitView& visit, std::string text);

}  // namespace rephrased
