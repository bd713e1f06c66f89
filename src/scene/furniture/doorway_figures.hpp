// The overworld's doorways, and the glyphs that hide in its scenery.
#pragma once

#include <vector>

#include "frame/easing.hpp"
#include "scene/effects/particles.hpp"
#include "scene/figure.hpp"

namespace rephrased {

class DoorwayFigures final : public SceneFigure {
public:
  explicit DoorwayFigures(const VisitView& visit);
  void observe(const VisitView& visit, SharedScene& scene) override;
  void draw(const Painter& painter) const override;

private:
  struct Figure {
    Standing standing = Standing::hidden;
    glm::vec3 foot{};
    Spring<float> risen;
    Ramp named;
  };
  struct Secret {
    std::vector<glm::mat4> strewn;
    Ramp noticed;
  };

  static void draw_doorway(const Painter& painter, const Doorway& doorway, const Figure& figure);
  static void draw_secret(const Painter& painter, const HiddenGlyph& glyph, const Secret& secret);

  std::vector<Figure> doorways_;
  std::vector<Secret> secrets_;
};

}  // namespace rephrased
