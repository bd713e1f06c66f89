// A memory's tableau, which gathers out of light over the darkened level.
#pragma once

#include "frame/easing.hpp"
#include "scene/figure.hpp"

namespace rephrased {

class TableauFigure final : public SceneFigure {
public:
  void observe(const VisitView& visit, SharedScene& scene) override;
  void draw(const Painter& painter) const override;

private:
  const Tableau* tableau_ = nullptr;  // Kept while it fades.
  Ramp shown_;
  Ramp darkness_;
  int age_ = 0;
};

}  // namespace rephrased
