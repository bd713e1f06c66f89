// Prints: hashes of all that a level or a word does in play, and of nothing else. A saved puzzle is resumed
// only if those that it bears still hold, so how they are worked out is part of the save format.
#pragma once

#include <map>

#include "content/toml/document.hpp"
#include "scripting/scripts.hpp"
#include "world/level.hpp"

namespace rephrased {

using Print = std::uint64_t;

// Of the play, and as release 1.0.0 had it, of the text.
struct Prints {
  Print play = 0;
  Print text = 0;
};

// It ignores spaces and line ends.
Print print_of_text(std::string_view text);
Print print_of_play(const Level& level, const Lexicon& lexicon);
Prints prints_of(const Word& word, std::span<const VerbScript> scripts);

// From each print that a release has had to the one that took its place with no change to the play.
class PrintHistory {
public:
  void read(const Value& root);
  // Whether what was saved under that print may go on where `is_current` accepts one.
  bool leads_to(Print saved, const std::function<bool(Print)>& is_current) const;

private:
  std::map<Print, Print> later_;
};

}  // namespace rephrased
