#include "scene/ground/brinks.hpp"

namespace rephrased {

Brinks::Brinks(const Terrain& terrain) {
  if (terrain.is_vast()) return;
  for (const Cell cell : terrain.land()) {
    for (const Cell side : four_sides) {
      const Patch top = terrain[cell];
      const Patch below = terrain[cell + side];
      // The sea and water are plain enough by their colour.
      if (top.cover != Cover::bed && below.cover != Cover::none && below.cover != Cover::bed &&
          below.height < top.height)
        brinks_.push_back({middle_of(cell, static_cast<float>(top.height)) + outward(side) * 0.5F, side,
                           top.height - below.height});
    }
  }
}

void Brinks::draw(const Painter& painter) const {
  const Colour shade = shaded(painter.hue(Hue::slate), 0.6F);
  for (const auto& [middle, side, drop] : brinks_) {
    if (glm::dot(outward(side), painter.to_eye()) > -0.1F || !painter.frame.view.may_see({middle, 1}))
      continue;
    // Against the sea the edge is plain already, and its shade would hang in the air.
    const glm::vec3 beyond =
        middle - painter.to_eye() * ((static_cast<float>(drop) + 0.3F) / painter.to_eye().y);
    if (painter.visit.level()->terrain.under(beyond).cover == Cover::none) continue;
    const Sketch edge(painter.frame.level.glows, middle, outward({side.y, side.x}), skyward);
    edge.wash({-0.5F, 0}, {0.5F, drop > 1 ? 0.6F : 0.36F}, faded(shade, drop > 1 ? 0.55F : 0.42F),
              faded(shade, 0));
    edge.wash({-0.5F, 0}, {0.5F, 0.035F}, faded(painter.hue(Hue::sun), 0.7F),
              faded(painter.hue(Hue::sun), 0.7F));
  }
}

}  // namespace rephrased
