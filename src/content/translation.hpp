// Words and levels carry their own English. A text file may give each another, so that a translation is one
// file.
#pragma once

#include "content/content.hpp"

namespace rephrased {

void translate_words(const Texts& texts, Words& words);
void translate_level(const Texts& texts, LevelFile& level);

// Every string that a player reads, as a text file to translate.
std::string whole_text_file(const Content& content);

void read_texts(const Value& root, Texts& texts);
// Warns of the strings that a translation lacks, and of those that the game never shows.
void check_translation(const Content& content, const Path& file, Faults& faults);

}  // namespace rephrased
