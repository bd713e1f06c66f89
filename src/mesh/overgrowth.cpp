#include <algorithm>

#include "base/hash.hpp"
#include "mesh/ground_mesh.hpp"

namespace rephrased {
namespace {

class Gardener {
public:
  Gardener(Mesh& mesh, const Terrain& terrain, const Palette& palette, Cell cell)
      : mesh_(mesh),
        terrain_(terrain),
        palette_(palette),
        cell_(cell),
        patch_(terrain[cell]),
        dice_(cell.x, cell.y, 7) {}

  void tend() {
    if (patch_.cover == Cover::masonry) {
      for (int i = dice_.below(3); i > 0; --i) moss();
    } else if (patch_.cover == Cover::grass && !patch_.bare) {
      for (int i = dice_.below(4); i > 0; --i) tuft(somewhere());
      if (dice_.chance(0.3F)) flowers(somewhere());
    }
    const bool is_stony = patch_.cover == Cover::sand || patch_.cover == Cover::bed;
    for (int i = is_stony ? dice_.below(4) : dice_.below(5) / 4; i > 0; --i) pebble(somewhere());

    for (const Cell side : four_sides) {
      const int drop = patch_.height - std::max(terrain_[cell_ + side].height, 0);
      if (drop >= 2 && dice_.chance(patch_.cover == Cover::masonry ? 0.55F : 0.35F)) ivy(side, drop);
      if (drop < 0 && patch_.cover == Cover::grass) {  // Grass grows longest at the foot of a wall.
        tuft(ground() + outward(side) * 0.36F + outward({side.y, side.x}) * dice_.around(0.4F));
      }
    }
  }

private:
  glm::vec3 ground() const { return middle_of(cell_, static_cast<float>(patch_.height)); }
  glm::vec3 somewhere() { return ground() + glm::vec3{dice_.around(0.42F), 0, dice_.around(0.42F)}; }
  Colour green() { return blend(palette_[Hue::leaf], palette_[Hue::grass], dice_.between(0.1F, 0.8F)); }

  void tuft(glm::vec3 at) {
    const Colour colour = green();
    const float tall = dice_.between(0.14F, 0.27F);
    for (int blade = 0; blade < 6; ++blade) {
      const glm::mat4 where =
          placed(at, {0, static_cast<float>(blade) * 60 + dice_.around(25), 0}) * placed({0, 0, 0.03F});
      Shaper(mesh_, where, {.colour = shaded(colour, 1.12F), .shade = 0.25F, .sway = 0.04F})
          .blade(0.075F, {0, tall * dice_.between(0.7F, 1.2F), dice_.between(0.04F, 0.13F)});
    }
  }

  void flowers(glm::vec3 at) {
    const Colour petals = dice_.chance(0.5F) ? palette_[Hue::bloom] : rgb(0xfffaf0);
    for (int i = 2 + dice_.below(3); i > 0; --i) {
      const glm::vec3 foot = glm::mix(at, somewhere(), 0.4F);
      const float tall = dice_.between(0.1F, 0.2F);
      Shaper(mesh_, placed(foot, {0, -45, 0}), {.colour = palette_[Hue::leaf], .sway = 0.015F})
          .blade(0.035F, {0, tall, 0});
      Shaper(mesh_, placed(foot + glm::vec3(0, tall, 0)), {.colour = petals, .sway = 0.02F})
          .ball({0.11F, 0.06F, 0.11F}, 5);
    }
  }

  void pebble(glm::vec3 at) {
    const float size = dice_.between(0.08F, 0.18F);
    const Colour colour = blend(palette_[Hue::stone], palette_[Hue::cliff], dice_.unit());
    Shaper(mesh_, placed(at, {0, dice_.around(90), 0}), {colour}).ball({size * 1.3F, size * 0.8F, size}, 5);
  }

  void moss() {
    const glm::vec3 at = glm::mix(ground(), somewhere(), 0.65F);
    const float size = dice_.between(0.3F, 0.55F);
    Shaper(mesh_, placed(at, {0, dice_.around(90), 0}), {palette_[Hue::grass], 0.2F, 0.02F})
        .ball({size, 0.1F, size * 0.8F}, 7);
    tuft(at);
  }

  void ivy(Cell side, int drop) {
    constexpr float spacing = 0.13F;
    const glm::vec3 across = outward({side.y, side.x});
    const float root = dice_.around(0.25F);
    for (const float strand : {-0.17F, 0.0F, 0.17F}) {
      const float length =
          dice_.between(0.25F, strand == 0 ? 0.8F : 0.5F) * static_cast<float>(std::min(drop, 3));
      for (int leaf = 0; leaf < static_cast<int>(length / spacing); ++leaf) {
        const float down = static_cast<float>(leaf) * spacing;
        const float size = 0.24F - 0.11F * down / length;
        const glm::vec3 at =
            ground() + outward(side) * 0.57F + across * (root + strand + dice_.around(0.05F));
        const glm::vec3 turn{dice_.around(20), (side.x == 0 ? 0.0F : 90.0F) + dice_.around(20),
                             dice_.around(40)};
        Shaper(mesh_, placed(at - glm::vec3(0, down, 0), turn), {.colour = green(), .sway = 0.01F})
            .ball({size, size, 0.09F}, 4);
      }
    }
  }

  Mesh& mesh_;
  const Terrain& terrain_;
  const Palette& palette_;
  Cell cell_;
  Patch patch_;
  Dice dice_;
};

}  // namespace

void add_overgrowth(Mesh& mesh, const Terrain& terrain, const Palette& palette) {
  if (terrain.patches.size() > most_dressed_cells) return;
  for (const Cell cell : terrain.land()) Gardener(mesh, terrain, palette, cell).tend();
}

}  // namespace rephrased
