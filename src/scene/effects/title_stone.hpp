// The standing stone in the sea on which the title's menu is written.
#pragma once

#include "scene/figure.hpp"

namespace rephrased {

class TitleStone final : public SceneFigure {
public:
  void observe(const VisitView& visit, SharedScene& scene) override;
  void draw(const Painter& painter) const override;

private:
  Ramp risen_;
  bool is_new_ = true;
};

}  // namespace rephrased
