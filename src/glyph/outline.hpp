// A drawing as curves to draw, about the origin and about one unit in radius.
#pragma once

#include <vector>

#include "base/plane.hpp"
#include "glyph/patterns.hpp"

namespace rephrased {

std::vector<std::vector<Vec2>> outline_of(Board board, const Strokes& strokes);

}  // namespace rephrased
