// Holds the overworld to account in every order of play that it allows.
#pragma once

#include <span>

#include "tools/measure.hpp"

namespace rephrased {

// What anyone must have met by the time that they come to a chapter's district, and have its gate's memories.
struct WordsMet {
  std::set<WordId> on_coming;
  std::set<WordId> at_gate;
};
WordsMet words_met_in(const Campaign& campaign, int chapter);

// Each doorway and hidden glyph can be walked to; no one hard level is ever all that is open; a district
// cannot be left before its gates open; and no solution draws a word that the player may not have met.
void check_course(const Content& content, std::span<const Measure> measures, Faults& faults);

}  // namespace rephrased
