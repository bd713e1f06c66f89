#include "mesh/diorama.hpp"

#include <algorithm>
#include <map>

#include "mesh/overgrowth.hpp"
#include "mesh/seascape.hpp"

namespace rephrased {

namespace {

void add_plain_column(const Plot& plot) {
  int lowest = plot.patch.height;
  for (const Cell side : four_sides) lowest = std::min(lowest, plot.terrain[plot.cell + side].height);
  const auto corner = [&](std::size_t side, float y) {
    const glm::vec2 at = plot.border(four_sides[side % 4], 1);
    return glm::vec3(at.x, y, at.y);
  };
  const float top = plot.height();
  const Colour turf = shaded(plot.hue(Hue::grass), (plot.cell.x + plot.cell.y) % 2 == 0 ? 1.03F : 0.97F);
  plot.facet({corner(3, top), corner(2, top), corner(1, top), corner(0, top)}, turf, turf);
  for (std::size_t side = 0; side < 4 && lowest < plot.patch.height; ++side) {
    const auto foot = static_cast<float>(lowest);
    plot.facet({corner(side + 1, foot), corner(side, foot), corner(side, top), corner(side + 1, top)},
               plot.hue(Hue::earth), plot.hue(Hue::cliff));
  }
}

// One for each cubic metre that has bright faces.
std::vector<PointLight> lamps_in(const Mesh& mesh) {
  constexpr float bright = 0.8F;
  std::map<std::tuple<int, int, int>, std::pair<PointLight, float>> found;  // With the area so far.
  for (std::size_t i = 0; i < mesh.size(); i += 3) {
    const Vertex& corner = mesh[i];
    if (corner.glow < bright) continue;
    const float area = glm::length(glm::cross(mesh[i + 1].position - corner.position,
                                              mesh[i + 2].position - corner.position)) /
                       2;
    const glm::ivec3 cube(glm::floor(corner.position));
    auto& [lamp, total] = found[{cube.x, cube.y, cube.z}];
    total += area;
    const glm::vec3 before_it = corner.position + corner.normal * 0.3F + glm::vec3(0, 0.15F, 0);
    lamp = {{glm::mix(lamp.reach.centre, before_it, area / total), 2.8F},
            corner.colour,
            std::min(0.3F + 3 * std::sqrt(total), 1.3F)};
  }
  std::vector<PointLight> lamps(found.size());
  std::ranges::transform(found, lamps.begin(), [](const auto& entry) { return entry.second.first; });
  return lamps;
}

}  // namespace

Diorama build_diorama(const Terrain& terrain, std::span<const Cell> footholds, const Place& place,
                      const ModelKit& models) {
  Mesh mesh;
  ShoreMap shore(terrain);
  const Seascape seascape(mesh, shore, place, models);
  for (const Cell cell : terrain.land()) {
    seascape.coast(terrain, cell);
    if (terrain.is_vast()) {
      add_plain_column({mesh, terrain, place, cell, 0});
      continue;
    }
    add_top({mesh, terrain, place, cell, 0});
    add_cliffs({mesh, terrain, place, cell, 1});
    add_overgrowth({mesh, terrain, place, cell, 7}, models);
  }
  seascape.far_silhouettes(terrain);

  const auto give_foothold = [&](Cell cell) {
    if (terrain[cell].cover == Cover::none) seascape.islet(middle_of(cell, 0), 0, 1);
  };
  std::ranges::for_each(footholds, give_foothold);
  std::vector<Diorama::Moving> moving;
  for (const Scenery& scenery : terrain.scenery) {
    const bool floats = terrain[scenery.cell].cover == Cover::none &&
                        std::ranges::any_of(models[scenery.model], &Piece::floats);
    const glm::vec3 at = middle_of(scenery.cell, floats ? sea_level : standing_height(terrain, scenery.cell));
    floats ? shore.stamp(at, 0, 0.2F * scenery.scale) : give_foothold(scenery.cell);
    const glm::mat4 where = placed(at, {0, scenery.turn, 0}, glm::vec3(scenery.scale));
    if (floats || is_animated(models[scenery.model])) {
      moving.push_back({scenery.model, where, floats});
    } else {
      append(mesh, models[scenery.model], where);
    }
  }

  return {slice_up(mesh, terrain), std::move(shore).finish(place.surround, place.stars), std::move(moving),
          lamps_in(mesh)};
}

}  // namespace rephrased
