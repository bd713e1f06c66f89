#include "mesh/seascape.hpp"

#include <algorithm>

#include "base/plane.hpp"
#include "mesh/cladding.hpp"

namespace rephrased {

void Seascape::flotsam(glm::vec3 at, float size, Random& random) const {
  if (place_.surround == Surround::Kind::cloud) return;
  const Palette& palette = place_.palette;
  at.y = sea_level;
  constexpr std::array<glm::vec2, 4> lump{{{0.6F, -0.2F}, {0.55F, 0.3F}, {0.3F, 0.55F}, {0, 0.58F}}};
  const Colour colour = shaded(blend(palette[Hue::earth], palette[Hue::cliff], random.unit()), 0.92F);
  const glm::vec3 turn{random.around(12), random.around(90), random.around(12)};
  Shaper(mesh_, placed(at, turn, size * glm::vec3(1, random.between(0.7F, 1.4F), 0.85F)),
         {colour, 0.35F, size * 0.07F})
      .lathe(lump, 5);
  shore_.stamp(at, 0, size * 0.45F);
}

void Seascape::coast(const Terrain& terrain, Cell cell) const {
  const float chance = place_.cliffs == Cliffs::quay ? 0.1F : 0.3F;
  Random random(cell.x, cell.y, 3);
  bool is_coast = false;
  for (const Cell side : four_sides) {
    if (terrain[cell + side].cover != Cover::none) continue;
    is_coast = true;
    if (!random.chance(chance) || terrain.is_vast() || terrain[cell].cover == Cover::bed) continue;
    const glm::vec3 along = outward({side.y, side.x}) * random.around(0.4F);
    const glm::vec3 at = middle_of(cell, 0) + outward(side) * random.between(0.8F, 1.15F) + along;
    flotsam(at, random.between(0.35F, 0.85F), random);
  }
  if (is_coast) shore_.stamp(middle_of(cell, 0), 0.45F, place_.cliffs == Cliffs::strata ? 0.28F : 0.15F);
}

void Seascape::islet(glm::vec3 foot, int height, float width) const {
  // Dressed at a cell of its own, so that each is different.
  const Cell cell{static_cast<int>(std::abs(foot.x) * 3) % 7, static_cast<int>(std::abs(foot.z) * 3) % 7};
  Terrain lone{7, 7, std::vector<Patch>(49)};
  lone.edit(cell) = {place_.cover, height};
  Mesh mesh;
  add_top({mesh, lone, place_, cell, 0});
  add_cliffs({mesh, lone, place_, cell, 1});
  add_cladding({mesh, lone, place_, cell, 2}, models_);
  append(mesh_, mesh, placed({foot.x, 0, foot.z}, {}, {width, 1, width}) * placed(-middle_of(cell, 0)));
  shore_.stamp(foot, width * 0.4F, width * 0.3F);
  Random random(cell.x, cell.y, 5);
  flotsam(foot + glm::vec3(-width * 0.85F, 0, random.around(width * 0.6F)), random.between(0.4F, 0.7F),
          random);
}

std::vector<std::pair<std::string, glm::mat4>> Seascape::far_silhouettes(const Terrain& terrain,
                                                                         bool is_region) const {
  std::vector<std::pair<std::string, glm::mat4>> stood;
  constexpr int count = 11;
  Random random(terrain.width, terrain.depth + static_cast<int>(terrain.land().size()), 11);
  const glm::vec3 centre(static_cast<float>(terrain.width) / 2, 0, static_cast<float>(terrain.depth) / 2);
  const auto first = static_cast<std::size_t>(random.below(12));
  for (int i = 0; i < count; ++i) {
    const Vec2 way = toward(-52 + 194 * (static_cast<float>(i) + random.between(0.3F, 0.7F)) / count);
    glm::vec3 at = centre + glm::vec3(way.x, 0, -way.y) *
                                (glm::length(centre) + (i % 2 == 0 ? 4 : 8.0F) + random.around(0.8F));
    if (is_region) {
      at = {centre.x * 2 * (static_cast<float>(i) + 0.5F) / count, 0, centre.z * 2 + random.between(3, 6)};
      const auto is_in_the_way = [&](const Scenery& scenery) {
        return glm::distance(middle_of(scenery.cell, 0), at) < 5;
      };
      if (i % 3 != 2 || std::ranges::any_of(terrain.scenery, is_in_the_way)) continue;
    } else if (std::abs(i - count / 2) < 2) {
      continue;  // Straight behind the level it would muddle its outline.
    }

    const std::vector<std::string>& names = i % 3 == 2 ? place_.islets : place_.far;
    if (names.empty()) continue;
    const std::string& model = names[(i % 3 == 2 ? first + i / 3 : first + i - i / 3) % names.size()];
    const glm::vec3 turn{0, random.between(-40, 10), 0};
    const glm::vec3 size(random.between(0.65F, 0.9F));
    if (i % 3 == 2) {
      islet(at, 0, random.between(1.1F, 1.5F));
      stood.emplace_back(model, placed(at, turn, size));
    } else {
      stood.emplace_back(model, placed({at.x, sea_level, at.z}, turn, size));
      shore_.stamp(at, 0, 0.75F);
      flotsam(at + glm::vec3{random.around(1.2F), 0, 1}, random.between(0.4F, 0.8F), random);
    }
  }
  return stood;
}

}  // namespace rephrased
