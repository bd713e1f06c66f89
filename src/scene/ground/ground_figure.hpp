// The ground, its scenery and the sea or cloud round it: as much of each as the view needs.
#pragma once

#include "mesh/diorama.hpp"
#include "scene/figure.hpp"
#include "scene/ground/brinks.hpp"

namespace rephrased {

class GroundFigure final : public SceneFigure {
public:
  GroundFigure(const VisitView& visit, const ModelKit& models);

  void draw(const Painter& painter) const override;
  const Lamplight& lamplight() const { return diorama_.lamplight; }

private:
  Diorama diorama_;
  Brinks brinks_;
  std::vector<Cell> shallows_;
};

}  // namespace rephrased
