// TIME has no place of its own. While a sentence is about it, an hourglass hangs at Sol's shoulder.
#pragma once

#include "frame/easing.hpp"
#include "scene/figure.hpp"

namespace rephrased {

class TimeFigure final : public SceneFigure {
public:
  void observe(const VisitView& visit, SharedScene& scene) override;
  void draw(const Painter& painter) const override;

private:
  Spring<float> size_;
  Spring<glm::vec3> at_;
  Spring<float> clock_;
  int lingers_ = 0;
};

}  // namespace rephrased
