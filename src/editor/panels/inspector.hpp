// Widgets for each key of one table of the level. Every change goes straight into the draft.
#pragma once

#include "editor/draft.hpp"

namespace rephrased {

void inspect(Draft& draft, const Item& item);

}  // namespace rephrased
