// Lines and names over the level: the cell under the mouse, what is selected, zones and fire anchors.
#pragma once

#include "editor/panels/toolbox.hpp"

namespace rephrased {

void draw_markers(const Draft& draft, const Viewport& viewport, const Toolbox& tools);

}  // namespace rephrased
