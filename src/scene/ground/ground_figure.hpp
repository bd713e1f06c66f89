// The ground, its fixed scenery and the sea or cloud round it: as much of each as the view needs.
#pragma once

#include "mesh/diorama.hpp"
#include "scene/figure.hpp"
#include "scene/ground/brinks.hpp"

namespace rephrased {

class GroundFigure final : public SceneFigure {
public:
  // The diorama must outlive this.
  GroundFigure(const VisitView& visit, const Diorama& diorama);

  void draw(const Painter& painter) const override;

private:
  const Diorama& diorama_;
  Brinks brinks_;
  std::vector<Cell> shallows_;
};

}  // namespace rephrased
