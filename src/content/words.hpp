// The word records: what each word means to the rules, how it is drawn, and how it looks and sounds.
#pragma once

#include "content/document.hpp"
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
struct WordStock {
  const Lexicon& roll;  // Every word, from enrol_word.
  const Repertoire& behaviours;
  const Models& models;
  const SoundRecipes& sounds;
  const ParticleEffects& particles;
};

// Adds just a record's name and class, and whether it has things.
void enrol_word(const Value& root, Lexicon& roll);
// Adds one record. They must come in the order of the roll.
void read_word(const Value& root, const WordStock& stock, Words& words);

// The word that a value names.
std::optional<WordId> read_word_name(const Value& value, const Lexicon& lexicon);

}  // namespace rephrased
