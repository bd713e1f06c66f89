// For level authors: each camera zone's box, the stack, and the present view as the keys of a zone.
#pragma once

#include "scene/camera/camera.hpp"
#include "scene/painter.hpp"

namespace rephrased {

void draw_zone_view(const Painter& painter, const Camera& camera);

}  // namespace rephrased
