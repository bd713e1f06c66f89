#include "mesh/cladding.hpp"

namespace rephrased {
namespace {

const Model& any_of(Plot& plot, const ModelKit& models, const std::vector<std::string>& names) {
  return models[names[plot.random.below(static_cast<int>(names.size()))]];
}

// Cells alternate in tone, so that they can be counted.
void lay_tile(Plot& plot, const ModelKit& models) {
  const std::size_t first = plot.mesh.size();
  const bool is_odd = (plot.cell.x + plot.cell.y) % 2 != 0;
  append(plot.mesh, any_of(plot, models, plot.place.tiles),
         placed(middle_of(plot.cell, plot.height() + 0.015F), {0, is_odd ? 90 : 0, 0}));
  for (std::size_t i = first; is_odd && i < plot.mesh.size(); ++i)
    plot.mesh[i].colour = shaded(plot.mesh[i].colour, 0.9F);
}

void hang_panels(Plot& plot, const ModelKit& models, Cell side) {
  const auto turn = static_cast<float>(side.x * 90 + (side.y < 0 ? 180 : 0));
  const int lowest = std::max(plot.terrain[plot.cell + side].height, static_cast<int>(sea_level) - 1);
  for (int metre = lowest; metre < built_from(plot.terrain, plot.cell); ++metre) {
    const auto at = [&](float along, int y) {
      const glm::vec2 point = plot.border(side, along);
      return glm::vec3(point.x, y, point.y);
    };
    const Colour earth = plot.hue(Hue::earth);
    plot.facet({at(0, metre), at(1, metre), at(1, metre + 1), at(0, metre + 1)}, shaded(earth, 0.85F), earth);
    if (static_cast<float>(metre) >= sea_level)
      append(plot.mesh, any_of(plot, models, plot.place.panels), placed(at(0.5F, metre), {0, turn, 0}));
  }
}

}  // namespace

void add_cladding(Plot plot, const ModelKit& models) {
  if (plot.patch.cover == Cover::paving && !plot.place.tiles.empty()) lay_tile(plot, models);
  if (plot.place.panels.empty()) return;
  for (const Cell side : four_sides) hang_panels(plot, models, side);
}

}  // namespace rephrased
