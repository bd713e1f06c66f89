// Makes a batch of new words from a list, with free glyphs and behaviours to fill in.
#pragma once

#include "content/content.hpp"

namespace rephrased {

inline constexpr std::size_t most_new_words = 200;

// Each line of the list is "WORD noun|verb definition". Returns the files written into the mod, which are
// none if the list has a fault. It never writes over a file.
std::vector<Path> make_words(const Content& content, const Path& list, const Path& mod, Faults& faults);

}  // namespace rephrased
