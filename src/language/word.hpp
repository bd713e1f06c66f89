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

// How long a spoken verb lasts: a mark for good, a hold until the next command.
enum class VerbKind : std::uint8_t { marking, holding };

// A verb that requires an object renames its subject, as IS does.
enum class ObjectUse : std::uint8_t { never, optional, required };

// Verbs act on these, never on a noun's name. docs/words.md says what each means.
enum class Trait : std::uint8_t {
  solid,
  liquid,
  gaseous,
  block,
  buoyant,
  heavy,
  flammable,
  living,
  reflective,
  opens,
  cracks,
  sprouts,
  shines,
  overhead,
  aloft,
  flies,
  turns,
  counts,
  intangible,
  recalls,
  player,
  bodiless,
};
using Traits = EnumSet<Trait, std::uint32_t>;

// What things of a noun are made of.
struct Body {
  Traits traits;
  int height = 1;                    // Metres.
  WordId when_young = WordId::none;  // The noun that it has while it is young.
  WordId when_grown = WordId::none;  // The noun that it has once it is older than it began.

  // Sol and time are each one of a kind: none is placed in a level, and nothing becomes one.
  bool is_unique() const { return traits.has(Trait::player) || traits.has(Trait::bodiless); }
};

struct Word {
  std::string name;  // In capitals.
  WordClass word_class = WordClass::noun;
  bool needs_bell = false;                     // Drawn, it is heard only where the level's voice has it.
  std::optional<std::array<WordId, 2>> parts;  // What its stone splits into, and is merged from.

  std::optional<Body> body;  // Nouns only; a noun without one names no things.

  VerbKind kind = VerbKind::marking;  // This and the rest are for verbs only.
  ObjectUse object = ObjectUse::never;
  WordId opposite = WordId::none;
  bool repeats = false;  // Spoken again while it holds, it acts again.
  std::vector<std::string> behaviours;

  bool renames() const { return object == ObjectUse::required; }
};

}  // namespace rephrased
