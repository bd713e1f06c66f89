// Draws one thing: its model or its water, and what its statuses and powers add to that.
#pragma once

#include "scene/things/thing_figure.hpp"

namespace rephrased {

void draw_thing(const Painter& painter, ThingId id, const ThingFigure& figure, bool shows_facing);
// `scale` is about the flame's height in metres.
void draw_flame(const Painter& painter, glm::vec3 foot, float scale, float intensity);

}  // namespace rephrased
