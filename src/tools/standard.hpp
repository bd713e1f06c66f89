// Holds a campaign to the standard that its file sets. docs/design.md gives the reasons.
#pragma once

#include <span>

#include "tools/measure.hpp"

namespace rephrased {

// There must be a standard, and a measure of each level and district.
void check_standard(const Content& content, std::span<const Measure> measures, Faults& faults);

}  // namespace rephrased
