// Shows what the solver has found, and can write it into the level.
#pragma once

#include "editor/analysis.hpp"
#include "editor/draft.hpp"

namespace rephrased {

void show_analysis(Draft& draft, const std::optional<Analysis>& analysis, bool is_thinking);

}  // namespace rephrased
