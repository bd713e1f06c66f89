// What tells the player where to go and what can be said: the goal's memory, the orbs and the bells.
#pragma once

#include "scene/effects/particles.hpp"
#include "scene/figure.hpp"

namespace rephrased {

class Landmarks final : public SceneFigure {
public:
  explicit Landmarks(const VisitView& visit);

  void observe(const VisitView& visit, SharedScene& scene) override;
  void draw(const Painter& painter) const override;

private:
  void draw_goal(const Painter& painter) const;
  static void draw_orbs(const Painter& painter);
  void draw_bell(const Painter& painter, const Bell& bell, float swing) const;

  glm::vec3 goal_;
  Spring<float> won_;
  std::vector<Spring<float>> swings_;  // A bell each.
  Spring<float> bells_named_;
};

}  // namespace rephrased
