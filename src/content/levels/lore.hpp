// What there is to find in a level, besides its puzzle.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/cell.hpp"
#include "language/grammar.hpp"

namespace rephrased {

struct LevelScript {
  std::string text;
  int line = 1;  // Where it begins in the file.
};

struct Lore {
  enum class Kind : std::uint8_t {
    inscription,  // Is read by standing at it.
    person,       // Is caught in the middle of a sentence, which Sol can finish.
    secret,       // A keepsake. It is found by getting there, or by saying its sentence there.
    aside,        // Answers an odd sentence.
  };

  Kind kind = Kind::inscription;
  std::string id;  // In lower case, and its level's own.
  Cell cell;
  std::string model;  // For a person, a tableau.
  float turn = 0;
  float scale = 1;
  std::vector<WordId> words;
  std::optional<Sentence> sentence;  // That they make, for all but an inscription.
  std::string about;                 // What anyone can see.
  std::string text;                  // What is learnt.
  std::string told_by;               // The inscription that is a secret's instruction.
  LevelScript solution;              // Of a secret.
};

}  // namespace rephrased
