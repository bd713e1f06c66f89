// Inscriptions, people, keepsakes, and what an odd sentence brings.
#pragma once

#include "scene/figure.hpp"

namespace rephrased {

class LoreFigures final : public SceneFigure {
public:
  explicit LoreFigures(const VisitView& visit);

  void observe(const VisitView& visit, SharedScene& scene) override;
  void draw(const Painter& painter) const override;

private:
  struct Figure {
    glm::vec3 foot{};
    bool is_found = false;
    int since_found = 0;  // Ticks.
    Spring<float> life;   // From caught in the hour, to moving.
    Ramp named;
  };

  static void draw_inscription(const Painter& painter, const Lore& lore, const Figure& figure);
  static void draw_person(const Painter& painter, const Lore& lore, const Figure& figure);
  static void draw_keepsake(const Painter& painter, const Lore& lore, const Figure& figure);

  std::vector<Figure> figures_;
  int quiet_left_ = 0;  // Ticks in which no inscription's card covers what is happening.
};

}  // namespace rephrased
