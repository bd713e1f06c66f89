// The Archive, far off in the haze, with her sentence shining over it. The view looks down and has no
// horizon, so it is a picture that lies on the sea, keeps its place on screen as far things do, and is hidden
// by all that stands.
#pragma once

#include "scene/figure.hpp"

namespace rephrased {

class HorizonFigure final : public SceneFigure {
public:
  HorizonFigure(const VisitView& visit, const ModelKit& models);
  void draw(const Painter& painter) const override;

private:
  Inking picture_;  // Flat, and a unit high.
  std::vector<WordId> sentence_;
};

}  // namespace rephrased
