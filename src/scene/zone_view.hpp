// For level authors: each camera zone's box, the stack, and the present view as the keys of a zone.
#pragma once

#include "scene/camera.hpp"
#include "scene/easel.hpp"

namespace rephrased {

void draw_zone_view(const Easel& easel, const Camera& camera);

}  // namespace rephrased
