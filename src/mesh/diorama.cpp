#include "mesh/diorama.hpp"

#include <algorithm>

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
  for (const Scenery& scenery : terrain.scenery) {
    give_foothold(scenery.cell);
    const glm::vec3 at = middle_of(scenery.cell, standing_height(terrain, scenery.cell));
    append(mesh, models[scenery.model], placed(at, {0, scenery.turn, 0}, glm::vec3(scenery.scale)));
  }
  shore.shade(mesh, place.to_sun);
  return {slice_up(mesh, terrain, place.to_sun), std::move(shore).finish(place.surround, place.stars)};
}

}  // namespace rephrased
