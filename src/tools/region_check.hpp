// A region is too large to search, so what it promises is proved by playing its scripts.
#pragma once

#include "tools/measure.hpp"

namespace rephrased {

// The way on, with only the words that he must have; each doorway; each secret; and the way back down.
Measure check_region(const Content& content, const SharedLevel& region, Faults& faults);

}  // namespace rephrased
