#include "mesh/diorama.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/plane.hpp"

namespace rephrased {
namespace {

constexpr float shore_reach = 4;  // Metres: the distance at which the shore map reads 1.
constexpr int shore_margin = 26;
constexpr int far_ruins = 14;

// The distance from each point of the sea to the nearest thing that stands in it.
class ShoreMap {
public:
  explicit ShoreMap(const Terrain& terrain)
      : size_(terrain.width + 2 * shore_margin, terrain.depth + 2 * shore_margin),
        texels_per_metre_(terrain.patches.size() > most_dressed_cells ? 2 : 6),
        image_{{size_.x * texels_per_metre_, size_.y * texels_per_metre_}} {
    image_.values.assign(static_cast<std::size_t>(image_.size.width) * image_.size.height, 255);
  }

  // A square with rounded corners.
  void stamp(glm::vec3 at, float half_side, float rounding) {
    const auto scale = static_cast<float>(texels_per_metre_);
    const glm::vec2 centre = glm::vec2(at.x, at.z) + static_cast<float>(shore_margin);
    const float reach = half_side + rounding + shore_reach;
    const glm::ivec2 low = glm::max(glm::ivec2((centre - reach) * scale), 1);
    const glm::ivec2 high = glm::min(glm::ivec2((centre + reach) * scale) + 1, size_ * texels_per_metre_ - 1);
    for (int y = low.y; y < high.y; ++y) {
      for (int x = low.x; x < high.x; ++x) {
        const glm::vec2 away = glm::abs((glm::vec2(x, y) + 0.5F) / scale - centre) - half_side;
        const float distance =
            std::clamp((glm::length(glm::max(away, 0.0F)) - rounding) / shore_reach, 0.0F, 1.0F);
        std::uint8_t& texel = image_.values[static_cast<std::size_t>(y) * image_.size.width + x];
        texel = std::min(texel, static_cast<std::uint8_t>(distance * 255));
      }
    }
  }

  Sea finish() && {
    return {sea_level, std::make_shared<GreyImage>(std::move(image_)), glm::vec2(-shore_margin), size_};
  }

private:
  glm::ivec2 size_;
  int texels_per_metre_;
  GreyImage image_;
};

class Seascape {
public:
  Seascape(Mesh& mesh, ShoreMap& shore, const Palette& palette)
      : mesh_(mesh), shore_(shore), palette_(palette) {}

  void boulder(glm::vec3 at, float least, float most, Dice& dice) const {
    const float size = dice.between(least, most);
    const Colour colour = shaded(blend(palette_[Hue::earth], palette_[Hue::cliff], dice.unit()), 0.92F);
    const glm::vec3 turn{dice.around(14), dice.around(90), dice.around(14)};
    Shaper(mesh_, placed({at.x, sea_level, at.z}, turn), {colour, 0.3F, size * 0.06F})
        .box({size, size * dice.between(0.7F, 1.3F), size * 0.85F}, size * 0.22F);
    shore_.stamp(at, 0, size * 0.45F);
  }

  // Strata that narrow to a grassy top.
  void stack(glm::vec3 top, float width, Dice& dice) const {
    const int layers = static_cast<int>((top.y - sea_level) / 0.5F) + 1;
    for (int layer = 0; layer < layers; ++layer) {
      const auto depth = static_cast<float>(layer);
      const Colour colour = blend(palette_[Hue::earth], palette_[Hue::cliff], layer % 2 == 0 ? 0.8F : 0.25F);
      const float side = width + depth * 0.1F + dice.around(0.06F);
      Shaper(mesh_, placed(top - glm::vec3(0, 0.35F + depth * 0.5F, 0), {0, dice.around(9), 0}),
             {colour, 0.12F, 0.03F})
          .box({side, 0.58F, side}, 0.12F);
    }
    Shaper(mesh_, placed(top - glm::vec3(0, 0.09F, 0)), {palette_[Hue::grass], 0.18F, 0.015F})
        .box({width + 0.14F, 0.2F, width + 0.14F}, 0.08F);
    shore_.stamp(top, width / 2 - 0.1F, 0.1F + static_cast<float>(layers) * 0.05F);
    boulder(top + glm::vec3(-width * 0.7F, 0, dice.around(width * 0.6F)), 0.4F, 0.7F, dice);
  }

  void coast(const Terrain& terrain, Cell cell) const {
    Dice dice(cell.x, cell.y, 3);
    bool is_coast = false;
    for (const Cell side : four_sides) {
      if (terrain[cell + side].cover != Cover::none) continue;
      is_coast = true;
      if (!dice.chance(0.34F) || terrain.patches.size() > most_dressed_cells) continue;
      const glm::vec3 along = outward({side.y, side.x}) * dice.around(0.4F);
      boulder(middle_of(cell, 0) + outward(side) * dice.between(0.7F, 1.0F) + along, 0.35F, 0.85F, dice);
    }
    if (is_coast) shore_.stamp(middle_of(cell, 0), 0.45F, 0.12F);
  }

  // Drowned columns and wooded stacks, behind and beside the level, that fade into the haze.
  void far_silhouettes(const Terrain& terrain, const Models& models) const {
    Dice dice(terrain.width, terrain.depth, 11);
    const glm::vec3 centre(static_cast<float>(terrain.width) / 2, 0, static_cast<float>(terrain.depth) / 2);
    for (int i = 0; i < far_ruins; ++i) {
      const Vec2 way = toward(-62 + 214 * (static_cast<float>(i) + dice.between(0.2F, 0.8F)) / far_ruins);
      const glm::vec3 at =
          centre + glm::vec3(way.x, 0, -way.y) * (glm::length(centre) + dice.between(2.6F, 9));
      const glm::vec3 turn{dice.around(8), dice.around(180), dice.around(8)};
      if (i % 3 == 1) {
        const glm::vec3 top = at + glm::vec3(0, dice.between(-0.4F, 1.2F), 0);
        stack(top, dice.between(1.1F, 1.8F), dice);
        append(mesh_, models.at("tree"), placed(top, {0, turn.y, 0}, glm::vec3(dice.between(0.6F, 0.85F))));
      } else {
        append(mesh_, models.at("column"),
               placed(at + glm::vec3(0, sea_level - dice.between(0.3F, 1.3F), 0), turn, glm::vec3(1.15F)));
        shore_.stamp(at, 0, 0.3F);
        boulder(at + glm::vec3{dice.around(1), 0, 0.8F}, 0.3F, 0.7F, dice);
      }
    }
  }

private:
  Mesh& mesh_;
  ShoreMap& shore_;
  const Palette& palette_;
};

}  // namespace

Diorama build_diorama(const Terrain& terrain, std::span<const Cell> footholds, const Palette& palette,
                      const Models& models) {
  Mesh mesh;
  add_ground(mesh, terrain, palette);
  add_overgrowth(mesh, terrain, palette);

  ShoreMap shore(terrain);
  const Seascape seascape(mesh, shore, palette);
  for (const Cell cell : terrain.land()) seascape.coast(terrain, cell);
  seascape.far_silhouettes(terrain, models);

  const auto give_foothold = [&](Cell cell) {
    Dice dice(cell.x, cell.y, 5);
    if (terrain[cell].cover == Cover::none) seascape.stack(middle_of(cell, sea_rock_top), 1.1F, dice);
  };
  std::ranges::for_each(footholds, give_foothold);
  for (const Scenery& scenery : terrain.scenery) {
    give_foothold(scenery.cell);
    const glm::vec3 at = middle_of(scenery.cell, standing_height(terrain, scenery.cell));
    append(mesh, models.at(scenery.model), placed(at, {0, scenery.turn, 0}, glm::vec3(scenery.scale)));
  }
  return {std::make_shared<const Mesh>(std::move(mesh)), std::move(shore).finish()};
}

}  // namespace rephrased
