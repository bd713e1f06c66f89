#include "scene/ground/grass_figure.hpp"

#include "base/hash.hpp"
#include "mesh/grass.hpp"

namespace rephrased {

GrassFigure::GrassFigure(const VisitView& visit, const std::set<Cell>& inlaid, const Lamplight& lamplight) {
  const Terrain& terrain = visit.level()->terrain;
  if (terrain.is_vast()) return;
  for (std::size_t i = 0; i < patches_.size(); ++i)
    patches_[i] = std::make_shared<const Mesh>(grass_patch(visit.place().palette, static_cast<int>(i)));
  for (const Cell cell : terrain.land()) {
    const Patch& patch = terrain[cell];
    if (patch.cover != Cover::grass || patch.bare || inlaid.contains(cell)) continue;
    Random random(cell.x, cell.y, 5);
    const int variant = 2 * random.below(patches_.size() / 2) + (cell.x + cell.y) % 2;
    const auto turn = static_cast<float>(90 * random.below(4));
    const glm::vec3 at = middle_of(cell, static_cast<float>(patch.height));
    sown_.emplace_back(variant,
                       Instance{.transform = placed(at, {0, turn, 0}), .lamplight = lamplight.on(at)});
  }
}

void GrassFigure::draw(const Painter& painter) const {
  for (const auto& [variant, instance] : sown_) {
    if (painter.frame.view.may_see({instance.transform[3], 1}))
      painter.frame.grass.add(patches_[variant], instance);
  }
}

}  // namespace rephrased
