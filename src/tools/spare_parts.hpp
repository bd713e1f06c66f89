// What can be taken out of a level with no change to its solution, its trap or its fewest moves.
#pragma once

#include "content/content.hpp"

namespace rephrased {

// Each is tried alone, and named as in "the stone at [1, 4]" or "the bell SEEK".
std::vector<std::string> spare_parts(const Content& content, const LevelFile& level, int fewest_moves);

}  // namespace rephrased
