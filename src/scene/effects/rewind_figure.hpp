// The shimmer of a rewind: a wave in reverse, which closes in on Sol.
#pragma once

#include "frame/easing.hpp"
#include "scene/effects/particles.hpp"
#include "scene/figure.hpp"

namespace rephrased {

class RewindFigure final : public SceneFigure {
public:
  void observe(const VisitView& visit, SharedScene& scene) override;
  // After the wave, whose crest it takes over.
  void draw(const Painter& painter) const override;

private:
  std::optional<int> age_;
  glm::vec3 centre_{};
};

}  // namespace rephrased
