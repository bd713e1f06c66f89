// The words of the game and its mods, as one lexicon.
#pragma once

#include "content/content.hpp"

namespace rephrased {

// Where two mods have one word the higher has its way, and where they have one glyph the lower gets another.
// The art and the scripts must have been read.
void load_words(Content& content, std::set<Path>& overruled, Faults& faults);

}  // namespace rephrased
