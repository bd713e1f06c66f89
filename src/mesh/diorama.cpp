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
void add_lamps(Mesh& mesh, const Terrain& terrain, const Place& place, const ModelKit& models) {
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
      append(mesh, models[place.lamps[random.below(static_cast<int>(place.lamps.size()))]],
             placed(middle_of(cell, static_cast<float>(patch.height)) + out * 0.33F,
                    {0, random.around(180), 0}));
      for (int y = 1 - apart; y < apart; ++y) {
        for (int x = std::abs(y) + 1 - apart; x < apart - std::abs(y); ++x) lit.insert(cell + Cell{x, y});
      }
    }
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
    add_cladding({mesh, terrain, place, cell, 2}, models);
    add_overgrowth({mesh, terrain, place, cell, 7}, models);
  }
  if (!place.lamps.empty() && !terrain.is_vast()) add_lamps(mesh, terrain, place, models);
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

  Lamplight lamplight(mesh);
  lamplight.bake_into(mesh);
  return {slice_up(mesh, terrain), std::move(shore).finish(place.surround, place.stars), std::move(moving),
          std::move(lamplight)};
}

}  // namespace rephrased
