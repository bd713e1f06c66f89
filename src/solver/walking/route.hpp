// The shortest safe way for Sol to walk and jump somewhere, while nothing else moves.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "world/sol/walking.hpp"

namespace rephrased {

using Route = std::vector<Stride>;

// From where he stands to the cheapest footing that `is_end` accepts. It walks rather than jumps, and
// keeps off the goal and away from drops that cannot be climbed again, where another way exists.
std::optional<Route> find_route(const Rules& rules, const World& world,
                                const std::function<bool(Footing)>& is_end);

}  // namespace rephrased
