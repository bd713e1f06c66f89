// The overworld's doorways, and the glyphs that hide in its scenery.
#pragma once

#include <vector>

#include "frame/easing.hpp"
#include "scene/effects/particles.hpp"
#include "scene/figure.hpp"
#include "scene/ground/level_meshes.hpp"

namespace rephrased {

class DoorwayFigures final : public SceneFigure {
public:
  DoorwayFigures(const VisitView& visit, const LevelMeshes& meshes);
  void observe(const VisitView& visit, SharedScene& scene) override;
  void draw(const Painter& painter) const override;

private:
  struct Figure {
    Standing standing = Standing::hidden;
    glm::vec3 foot{};
    Spring<float> risen;
    SharedMesh miniature;
    int until_mended = 0;  // Ticks, after he has come out of it with a win.
    Ramp named;
    Ramp neared;
  };
  struct Secret {
    std::vector<glm::mat4> strewn;
    Ramp noticed;
  };

  static void draw_ring(const Painter& painter, const Figure& figure, bool is_way);
  static void draw_model(const Painter& painter, const Doorway& doorway, const Figure& figure);
  static void draw_miniature(const Painter& painter, const Figure& figure, glm::vec3 at);
  static void draw_doorway(const Painter& painter, const Doorway& doorway, const Figure& figure);
  static void draw_secret(const Painter& painter, const HiddenGlyph& glyph, const Secret& secret);

  std::vector<Figure> doorways_;
  std::vector<Secret> secrets_;
};

}  // namespace rephrased
