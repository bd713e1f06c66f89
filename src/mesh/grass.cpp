#include "mesh/grass.hpp"

#include "base/hash.hpp"
#include "mesh/shaper.hpp"

namespace rephrased {

Mesh grass_patch(const Palette& palette, int variant) {
  constexpr int clumps = 34;
  Mesh mesh;
  Random random(variant, 11);
  const Colour turf =
      shaded(blend(palette[Hue::grass], palette[Hue::sand], 0.1F), variant % 2 == 0 ? 1.17F : 1.02F);
  for (int i = 0; i < clumps; ++i) {
    // A sunflower's spiral, pressed into a square that stops short of the cell's edge, so that cells show.
    const Vec2 way = toward(137.5F * static_cast<float>(i + variant * 7));
    const float out = std::sqrt((static_cast<float>(i) + 0.5F) / clumps);
    const Vec2 at = way * (0.42F * out / std::max(std::abs(way.x), std::abs(way.y)));
    const float tall = random.between(0.12F, 0.25F) * (1.15F - 0.45F * out * out);
    const Colour colour =
        blend(turf, palette[random.chance(0.25F) ? Hue::leaf : Hue::sand], random.between(0, 0.22F));
    for (int blade = 0; blade < 3; ++blade) {
      const glm::mat4 where =
          placed({at.x + random.around(0.04F), 0, at.y + random.around(0.04F)}, {0, random.around(180), 0});
      Shaper(mesh, where, {.colour = colour, .shade = 0.17F, .sway = 0.028F, .material = Material::turf})
          .blade(0.07F, {0, tall * random.between(0.7F, 1.15F), random.between(0.01F, 0.07F)});
    }
  }
  return mesh;
}

}  // namespace rephrased
