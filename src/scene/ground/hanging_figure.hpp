// The stopped hour: rain, leaves and birds hang in the air, until Sol is near or the level is won.
#pragma once

#include "scene/figure.hpp"

namespace rephrased {

class HangingFigure final : public SceneFigure {
public:
  explicit HangingFigure(const VisitView& visit);

  void observe(const VisitView& visit, SharedScene& scene) override;
  void draw(const Painter& painter) const override;

private:
  struct Hanging {
    const std::string* model;
    glm::vec3 foot;  // The ground or the sea below it.
    bool flies;
    Spring<float> clock;  // Its own seconds.
    float pace = 0;

    glm::mat4 where(float seconds) const;
  };

  std::vector<Hanging> all_;
};

}  // namespace rephrased
