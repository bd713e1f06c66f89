// The blades on each cell of turf that nothing is set into.
#pragma once

#include <set>

#include "scene/figure.hpp"

namespace rephrased {

class GrassFigure final : public SceneFigure {
public:
  GrassFigure(const VisitView& visit, const std::set<Cell>& inlaid, const Lamplight& lamplight);

  void draw(const Painter& painter) const override;

private:
  std::array<SharedMesh, 6> patches_;
  std::vector<std::pair<std::size_t, Instance>> sown_;  // Which patch, and where.
};

}  // namespace rephrased
