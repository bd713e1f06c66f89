// Water and ice. Cells that touch join into one body, which foams at its banks and spills at the world's
// edge.
#pragma once

#include "scene/painter.hpp"

namespace rephrased {

struct WaterLook {
  glm::vec3 foot{};
  glm::vec3 scale{1};
  float frost = 0;
  float flash = 0;
  float dirt = 0;
  float opacity = 1;
  float halted = 0;
  float clock = 0;
};

// Whether it is water that falls off the world at that side.
bool spills(const Rules& rules, const Thing& thing, Cell side);

void draw_water(const Painter& painter, ThingId id, const WaterLook& look);
// The sheet of water over ground that is marked as water.
void draw_shallows(const Painter& painter, Cell cell);
// The same, on the top of a thing.
void draw_wet_top(const Painter& painter, glm::vec3 top);

}  // namespace rephrased
