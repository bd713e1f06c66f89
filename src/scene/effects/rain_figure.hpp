// The rain that falls once her sentence is broken.
#pragma once

#include "scene/figure.hpp"

namespace rephrased {

class RainFigure final : public SceneFigure {
public:
  void observe(const VisitView& visit, SharedScene& scene) override;
  void draw(const Painter& painter) const override;

private:
  Ramp falling_;
};

}  // namespace rephrased
