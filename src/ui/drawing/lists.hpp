// The list of glyphs to trace. It stays above `foot`, and returns where each that shows can be clicked.
#pragma once

#include "game/visit/visit_view.hpp"
#include "ui/page.hpp"

namespace rephrased {

std::vector<Target> draw_picker(const Page& page, const VisitView& visit, const Chooser& picker, float foot);

}  // namespace rephrased
