// The word records: what each word means to the rules, how it is drawn, and how it looks and sounds.
#pragma once

#include "content/document.hpp"
#include "frame/sound.hpp"
#include "glyph/patterns.hpp"
#include "mesh/model.hpp"

namespace rephrased {

struct WordArt {
  std::string definition;
  std::string rune_model;
  std::string thing_model;  // Empty for a liquid, which is drawn as water.
  std::string sound;        // A verb's voice; may be empty.
};

struct Words {
  Lexicon lexicon;
  Patterns floor{Board::floor};
  Patterns tablet{Board::tablet};
  std::vector<WordArt> art;

  const WordArt& art_of(WordId word) const { return art[index_of(word)]; }
  const std::string& name_of(WordId word) const { return lexicon[word].name; }
  const Patterns& patterns(Board board) const { return board == Board::floor ? floor : tablet; }
};

// Adds one record.
void read_word(const Value& root, const Models& models, const SoundRecipes& sounds, Words& words);

// The word that a value names.
std::optional<WordId> read_word_name(const Value& value, const Lexicon& lexicon);

}  // namespace rephrased
