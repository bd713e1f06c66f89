// What a hint points at: light rising from things and places, and rings where Sol should stand.
#pragma once

#include "frame/easing.hpp"
#include "scene/effects/particles.hpp"
#include "scene/figure.hpp"

namespace rephrased {

class HintFigure final : public SceneFigure {
public:
  void observe(const VisitView& visit, SharedScene& scene) override;
  void draw(const Painter& painter) const override;

private:
  struct Beacon {
    glm::vec3 foot{};
    float height = 1;
  };

  std::vector<Beacon> beacons_;  // Both are kept while they fade.
  std::vector<Footing> rings_;
  Ramp shown_;
};

}  // namespace rephrased
