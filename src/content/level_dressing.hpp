// Reads the part of a level file that only the eye sees, and fills in what the author left out.
#pragma once

#include "content/level_file.hpp"

namespace rephrased {

// The puzzle must have been read.
void read_dressing(const Value& root, const Content& content, LevelFile& file);

}  // namespace rephrased
