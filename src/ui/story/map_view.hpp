// The picture beside the map's list.
#pragma once

#include "game/visit/visit_view.hpp"
#include "ui/page.hpp"

namespace rephrased {

// The whole river above, and below it the region of that chapter with its doorways.
void draw_map(const Page& page, const VisitView& visit, int chapter, const Box& box, float seconds);

}  // namespace rephrased
