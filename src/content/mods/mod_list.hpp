// What mods offer to play. Mods are made apart and may give one name two meanings, so a mod's levels are read
// with content in which that mod comes first.
#pragma once

#include "content/content.hpp"

namespace rephrased {

// Adds each mod's story and levels, reading the content again for a mod that is overruled in this one.
void list_mods(Content& content, const std::set<Path>& overruled, std::string_view language, Faults& faults);

// For a mod that cannot be laid with the rest. Returns whether it can be played by itself.
bool list_mod_alone(Content& content, const Path& mod, std::string_view language);

void list_misplaced(Content& content, const Faults& misplaced, Faults& faults);

}  // namespace rephrased
