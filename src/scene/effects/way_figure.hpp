// The way that Sol would take to the pointer, or is taking, and a mark round whatever is being looked at.
#pragma once

#include "scene/figure.hpp"

namespace rephrased {

class WayFigure final : public SceneFigure {
public:
  void observe(const VisitView& visit, SharedScene& scene) override;
  void draw(const Painter& painter) const override;

private:
  void draw_prospect(const Painter& painter, const Prospect& prospect) const;

  Spring<float> pressed_;
  Spring<float> refused_;
};

}  // namespace rephrased
