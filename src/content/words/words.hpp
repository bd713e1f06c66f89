// The word records: what each word means to the rules, how it is drawn, and how it looks and sounds.
#pragma once

#include "content/toml/document.hpp"
#include "frame/burst.hpp"
#include "frame/sound.hpp"
#include "glyph/patterns.hpp"
#include "mesh/model.hpp"
#include "world/rules.hpp"

namespace rephrased {

struct WordArt {
  std::string label;  // Its name, as the player reads it.
  std::string definition;
  std::string rune_model;
  std::string thing_model;  // Empty for a liquid, which is drawn as water, and for Sol and time.
  std::string sound;        // A verb's voice; may be empty.
  std::string particles;
};

struct Words {
  Lexicon lexicon;
  Patterns floor{Board::floor};
  Patterns tablet{Board::tablet};
  std::vector<WordArt> art;

  const WordArt& art_of(WordId word) const { return art[index_of(word)]; }
  const std::string& name_of(WordId word) const { return art_of(word).label; }
  const Patterns& patterns(Board board) const { return board == Board::floor ? floor : tablet; }
};

// What a record may name.
struct WordReferences {
  const Lexicon& all_words;  // Every word, from read_word_heading.
  const Behaviours& behaviours;
  const Models& models;
  const SoundRecipes& sounds;
  const ParticleEffects& particles;
  // Asked when a glyph clashes with an earlier word's. If it says so, that is no fault, and it is to give
  // another.
  std::function<bool(WordId word, WordId to, Patterns&)> gives_way;
};

// Adds just a record's name and class, and whether it has things.
void read_word_heading(const Value& root, Lexicon& all_words);
// Adds one record. They must come in the order of the all_words.
void read_word(const Value& root, const WordReferences& references, Words& words);

// The word that a value names.
std::optional<WordId> read_word_name(const Value& value, const Lexicon& lexicon);

}  // namespace rephrased
