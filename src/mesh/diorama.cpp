#include "mesh/diorama.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "mesh/cladding.hpp"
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

// At corners and edges, evenly apart, where nothing of the puzzle stands.
void add_lamps(std::vector<Diorama::Loose>& props, const Terrain& terrain, const Place& place) {
  constexpr int apart = 4;
  std::set<Cell> lit;
  for (const int least_open_sides : {2, 1}) {
    for (const Cell cell : terrain.land()) {
      const Patch& patch = terrain[cell];
      glm::vec3 out{};
      int open_sides = 0;
      for (const Cell side : four_sides) {
        if (terrain[cell + side].height >= patch.height) continue;
        out += outward(side);
        ++open_sides;
      }
      if (open_sides < least_open_sides || patch.bare || patch.cover == Cover::bed || lit.contains(cell))
        continue;
      Random random(cell.x, cell.y, 13);
      if (out == glm::vec3()) out = {1, 0, -1};
      props.push_back({place.lamps[random.below(static_cast<int>(place.lamps.size()))],
                       placed(middle_of(cell, static_cast<float>(patch.height)) + out * 0.33F,
                              {0, random.around(180), 0})});
      for (int y = 1 - apart; y < apart; ++y) {
        for (int x = std::abs(y) + 1 - apart; x < apart - std::abs(y); ++x) lit.insert(cell + Cell{x, y});
      }
    }
  }
}

Diorama::Loose set_down(const Scenery& scenery, const Terrain& terrain, const ModelKit& models,
                        const Seascape& seascape, ShoreMap& shore) {
  const bool is_at_sea = terrain[scenery.cell].cover == Cover::none && !scenery.height;
  const bool floats = is_at_sea && std::ranges::any_of(models[scenery.model], &Piece::floats);
  const glm::vec3 at =
      middle_of(scenery.cell,
                scenery.height.value_or(floats ? sea_level : standing_height(terrain, scenery.cell))) +
      outward(scenery.size - Cell{1, 1}) / 2.0F;
  if (floats) shore.stamp(at, 0, 0.2F * scenery.scale);
  if (is_at_sea && !floats)
    seascape.islet(at, 0, static_cast<float>(std::max(scenery.size.x, scenery.size.y)));
  return {scenery.model, placed(at, {0, scenery.turn, 0}, glm::vec3(scenery.scale)), floats, scenery.tenure};
}

}  // namespace

Diorama build_diorama(const Terrain& terrain, const Surroundings& surroundings, const Place& place,
                      const ModelKit& models) {
  Mesh mesh;
  ShoreMap shore(terrain);
  const Seascape seascape(mesh, shore, place, models);
  for (const Cell cell : terrain.land()) {
    seascape.coast(terrain, cell);
    if ((surroundings.joins_west && cell.x == 0) || (surroundings.joins_east && cell.x == terrain.width - 1))
      continue;
    if (terrain.is_vast()) {
      add_plain_column({mesh, terrain, place, cell, 0});
      continue;
    }
    add_top({mesh, terrain, place, cell, 0});
    add_cliffs({mesh, terrain, place, cell, 1});
    add_cladding({mesh, terrain, place, cell, 2}, models);
    add_overgrowth({mesh, terrain, place, cell, 7}, models);
  }
  for (const Cell cell : surroundings.other_coasts) shore.stamp(middle_of(cell, 0), 0.45F, 0.2F);
  for (const Cell cell : surroundings.footholds) {
    if (terrain[cell].cover == Cover::none) seascape.islet(middle_of(cell, 0), 0, 1);
  }

  std::vector<Diorama::Loose> props;
  if (!place.lamps.empty() && !terrain.is_vast()) add_lamps(props, terrain, place);
  for (const auto& [model, where] : seascape.far_silhouettes(terrain, surroundings.is_region))
    props.push_back({model, where});
  for (const Scenery& scenery : terrain.scenery)
    props.push_back(set_down(scenery, terrain, models, seascape, shore));
  std::erase_if(props, [&](const Diorama::Loose& prop) {
    const bool is_fixed = !prop.floats && prop.tenure.is_always() && !is_animated(models[prop.model]) &&
                          std::ranges::none_of(models[prop.model], &Piece::is_light) &&
                          noun_of(models.recipe_of(prop.model)).empty();
    if (is_fixed) append(mesh, models[prop.model], prop.where);
    return is_fixed;
  });

  // Loose lamps light the ground too.
  const std::size_t fixed = mesh.size();
  for (const Diorama::Loose& prop : props) {
    if (prop.tenure.is_always()) append(mesh, models[prop.model], prop.where);
  }
  Lamplight lamplight(mesh);
  mesh.resize(fixed);
  lamplight.bake_into(mesh);
  return {slice_up(mesh, terrain, surroundings.is_region ? 6 : 16),
          std::move(shore).finish(place.surround, place.stars), std::move(props), std::move(lamplight)};
}

}  // namespace rephrased
