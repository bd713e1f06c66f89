// What can be done next in the overworld, which is too large to search.
#pragma once

#include "game/visit/visit_view.hpp"

namespace rephrased {

// `before` is the hint that is showing, if any.
Hint region_hint(const VisitView& visit, const std::optional<Hint>& before);

}  // namespace rephrased
