// Reads the part of a level file that the rules see.
#pragma once

#include "content/level_file.hpp"

namespace rephrased {

// If the ground cannot be read it is left empty, and the rest is checked as far as it can be without it.
void read_puzzle(const Value& root, const Content& content, LevelFile& file);

}  // namespace rephrased
