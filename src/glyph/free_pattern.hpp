// Finds a free pattern for a new word.
#pragma once

#include "glyph/patterns.hpp"

namespace rephrased {

// A few joined strokes that have no fault and are unlike the patterns taken. The same seed gives the same
// ones. Empty if none was found.
Strokes find_free_pattern(const Lexicon& lexicon, const Patterns& taken, WordClass word_class,
                          std::string_view seed);

}  // namespace rephrased
