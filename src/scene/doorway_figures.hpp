// The overworld's doorways, and the glyphs that hide in its scenery.
#pragma once

#include <vector>

#include "frame/easing.hpp"
#include "scene/easel.hpp"
#include "scene/particles.hpp"

namespace rephrased {

class DoorwayFigures {
public:
  explicit DoorwayFigures(const Game& game);
  void observe(const Game& game, Particles& particles);
  void draw(const Easel& easel) const;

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

  static void draw_doorway(const Easel& easel, const Doorway& doorway, const Figure& figure);
  static void draw_secret(const Easel& easel, const HiddenGlyph& glyph, const Secret& secret);

  std::vector<Figure> doorways_;
  std::vector<Secret> secrets_;
};

}  // namespace rephrased
