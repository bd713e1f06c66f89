// What the rules need to know about a word.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/enums.hpp"

namespace rephrased {

// A word's place in its lexicon.
enum class WordId : std::uint16_t { none = 0xFFFF };

enum class WordClass : std::uint8_t { noun, verb };
inline constexpr std::array<std::string_view, 2> word_class_names{"noun", "verb"};

// How long a spoken verb lasts: a mark for good, a hold until the next command.
enum class VerbKind : std::uint8_t { marking, holding };
inline constexpr std::array<std::string_view, 2> verb_kind_names{"marking", "holding"};

enum class ObjectUse : std::uint8_t { never, optional, required };
inline constexpr std::array<std::string_view, 3> object_use_names{"never", "optional", "required"};

// Verbs act on these, never on a noun's name.
enum class Trait : std::uint8_t {
  solid,    // Blocks Sol and other things.
  liquid,   // Solids sink through it; solid once frozen.
  block,    // Has a top to stand on, and is twice as tall when large.
  buoyant,  // Rests on liquid.
  opens,
  shines,  // Lit unless broken.
};
inline constexpr std::array<std::string_view, 6> trait_names{"solid",   "liquid", "block",
                                                             "buoyant", "opens",  "shines"};
using Traits = EnumSet<Trait>;

// What things of a noun are made of.
struct Body {
  Traits traits;
  int height = 1;  // Metres.
};

struct Word {
  std::string name;  // In capitals.
  WordClass word_class = WordClass::noun;
  bool needs_bell = false;  // Drawn, it is heard only where the level's voice has it.

  std::optional<Body> body;  // Nouns only; a noun without one names no things.

  VerbKind kind = VerbKind::marking;  // This and the rest are for verbs only.
  ObjectUse object = ObjectUse::never;
  std::vector<std::string> behaviours;
};

}  // namespace rephrased
