// What Sol walks on: turf, sand or flagstones, and the lip that rolls over each open edge.
#include <algorithm>
#include <cmath>

#include "mesh/plot.hpp"

namespace rephrased {

namespace {

Colour turf_of(const Plot& plot) {
  switch (plot.patch.cover) {
    case Cover::bed: return shaded(plot.hue(Hue::sand), 0.86F);
    case Cover::sand: return plot.hue(Hue::sand);
    case Cover::paving:
      if (plot.place.cover == Cover::paving)
        return blend(plot.hue(plot.place.kerb), plot.hue(Hue::earth), 0.62F);
      [[fallthrough]];
    default: return plot.hue(Hue::grass);
  }
}

// Darker in the crease at the foot of anything higher.
float openness(const Plot& plot, glm::vec2 at) {
  float open = 1;
  for (int i = 0; i < 9; ++i) {
    const Cell other = plot.cell + Cell{i % 3 - 1, i / 3 - 1};
    if (plot.terrain[other].height <= plot.patch.height) continue;
    const glm::vec2 corner(other.x, other.y);
    open = std::min(
        open, 0.8F + 0.2F * std::min(glm::distance(at, glm::clamp(at, corner, corner + 1.0F)) / 0.6F, 1.0F));
  }
  return open;
}

// A point of the top, pushed out past the cliff where it lies on an open edge, and then lowered.
glm::vec3 overhang(const Plot& plot, glm::vec2 at, float further = 0, float drop = 0) {
  const float ragged = plot.place.cliffs == Cliffs::strata ? 0.03F * ripple(at, 3) : 0;
  const glm::vec2 moved = at + plot.rim(at, plot.height() - 0.1F).out * (0.075F + ragged + further);
  return {moved.x, plot.height() - drop, moved.y};
}

// Cells alternate in tone, so that they can be counted.
void lay_turf(const Plot& plot) {
  const float checker = (plot.cell.x + plot.cell.y) % 2 == 0 ? 1.045F : 0.955F;
  const Colour turf = turf_of(plot);
  for (std::size_t i = 0; i < 9; ++i) {
    const glm::vec2 low(ribs[i % 3], ribs[i / 3]);
    const glm::vec2 high(ribs[i % 3 + 1], ribs[i / 3 + 1]);
    for (const glm::vec2 corner : {low, {low.x, high.y}, high, low, high, {high.x, low.y}}) {
      const glm::vec2 at = glm::vec2(plot.cell.x, plot.cell.y) + corner;
      const Colour sunlit = blend(turf, plot.hue(Hue::sand), 0.11F + 0.11F * ripple(at * 0.35F, 0));
      plot.mesh.push_back({.position = overhang(plot, at),
                           .normal = {0, 1, 0},
                           .colour = shaded(sunlit, checker * openness(plot, at)),
                           .material = plot.material});
    }
  }
}

// Turf hangs down in tongues; a paved edge has a kerb.
void roll_lip(Plot& plot, Cell side) {
  const bool is_kerb = plot.patch.cover == Cover::paving && plot.place.cover == Cover::paving;
  const Colour top = is_kerb ? plot.hue(plot.place.kerb) : turf_of(plot);
  const Colour under = shaded(top, 0.84F);
  for (std::size_t i = 1; i < ribs.size(); ++i) {
    const glm::vec2 left = plot.border(side, ribs[i - 1]);
    const glm::vec2 right = plot.border(side, ribs[i]);
    const auto at = [&](glm::vec2 point, float drop) { return overhang(plot, point, 0.06F, drop); };
    plot.facet({at(left, 0.06F), at(right, 0.06F), overhang(plot, right), overhang(plot, left)}, top,
               shaded(top, 1.05F));
    plot.facet({at(left, 0.19F), at(right, 0.19F), at(right, 0.06F), at(left, 0.06F)}, under, top);
    if (plot.patch.cover != Cover::grass || plot.random.chance(0.25F)) continue;
    const glm::vec3 down{0, plot.random.between(0.06F, i == 2 ? 0.2F : 0.12F), 0};
    const auto along = [&](float part) { return glm::mix(at(left, 0.19F), at(right, 0.19F), part); };
    const float start = plot.random.between(0, 0.3F);
    plot.facet({along(start + 0.2F) - down, along(start + 0.5F) - down, along(start + 0.7F), along(start)},
               shaded(under, 0.92F), under);
  }
}

// One slab to a cell, so that cells can be counted. Some have lost a corner, and some are cracked across.
void lay_slab(Plot& plot) {
  constexpr float half = 0.468F;
  Random& random = plot.random;
  const glm::mat4 where =
      placed(middle_of(plot.cell, plot.height() + 0.015F), {0, static_cast<float>(90 * random.below(4)), 0});
  const auto at = [&](float x, float z) { return glm::vec3(where * glm::vec4(x, 0, z, 1)); };
  const float checker = (plot.cell.x + plot.cell.y) % 2 == 0 ? 1.0F : 0.91F;
  const Colour colour =
      shaded(blend(plot.hue(Hue::stone), plot.hue(Hue::cliff), random.between(0, 0.14F)), 0.97F * checker);
  const float chip = random.chance(0.3F) ? random.between(0.12F, 0.24F) : 0.04F;
  // A fan from its middle, which gives lamplight a corner to fall on.
  const std::array<glm::vec2, 9> rim{{{-half, -half},
                                      {-half, 0},
                                      {-half, half - chip},
                                      {-half + chip * 0.7F, half},
                                      {0, half},
                                      {half, half},
                                      {half, 0},
                                      {half, -half},
                                      {0, -half}}};
  for (std::size_t i = 0; i < rim.size(); ++i) {
    const glm::vec2 next = rim[(i + 1) % rim.size()];
    plot.facet({at(rim[i].x, rim[i].y), at(next.x, next.y), at(0, 0)}, shaded(colour, 0.96F), colour);
  }
  if (!random.chance(0.3F)) return;
  const glm::vec3 lift{0, 0.003F, 0};
  const glm::vec2 bend{random.around(0.2F), random.around(0.15F)};
  const float start = random.around(0.3F);
  const Colour dark = shaded(colour, 0.72F);
  plot.facet({at(start - 0.012F, -half) + lift, at(bend.x - 0.008F, bend.y) + lift,
              at(bend.x + 0.008F, bend.y) + lift, at(start + 0.012F, -half) + lift},
             dark, dark);
  plot.facet({at(bend.x - 0.008F, bend.y) + lift, at(bend.x + random.around(0.25F), 0.35F) + lift,
              at(bend.x + 0.008F, bend.y) + lift},
             dark, dark);
}

// Four stones in the turf.
void lay_flagstones(Plot& plot) {
  Random& random = plot.random;
  const float cut_x = random.between(0.38F, 0.62F);
  const float checker = (plot.cell.x + plot.cell.y) % 2 == 0 ? 1.0F : 0.94F;
  for (const auto& [left, right] : {std::pair(0.035F, cut_x), {cut_x, 0.965F}}) {
    const float cut_y = random.between(0.35F, 0.65F);
    for (const auto& [back, front] : {std::pair(0.035F, cut_y), {cut_y, 0.965F}}) {
      const auto at = [&](float x, float z) {
        return glm::vec3(static_cast<float>(plot.cell.x) + x, plot.height() + 0.015F,
                         static_cast<float>(plot.cell.y) + z);
      };
      const float gap = random.between(0.015F, 0.04F);
      const float chip = random.between(0.04F, 0.11F);
      const glm::vec3 middle = at((left + right) / 2, (back + front) / 2);
      const Colour colour =
          shaded(blend(plot.hue(Hue::stone), plot.hue(Hue::cliff), random.between(0.05F, 0.24F)),
                 0.97F * checker * openness(plot, {middle.x, middle.z}));
      plot.facet({at(left + gap, back + gap), at(left + gap, front - gap - chip),
                  at(left + gap + chip, front - gap), at(right - gap, front - gap),
                  at(right - gap, back + gap + chip / 2), at(right - gap - chip / 2, back + gap)},
                 colour, colour);
    }
  }
}

}  // namespace

void add_top(Plot plot) {
  if (plot.patch.cover == Cover::masonry) {  // Mortar, where the lowest blocks are bevelled.
    const auto foot = static_cast<float>(built_from(plot.terrain, plot.cell));
    const auto corner = [&](int x, int z) { return glm::vec3(plot.cell.x + x, foot, plot.cell.y + z); };
    return plot.facet({corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)}, plot.hue(Hue::earth),
                      plot.hue(Hue::earth));
  }
  if (plot.patch.cover == Cover::paving && plot.place.tiles.empty())
    plot.place.cover == Cover::paving ? lay_slab(plot) : lay_flagstones(plot);
  const Cover cover = plot.patch.cover;
  if (cover != Cover::paving || plot.place.cover != Cover::paving)
    plot.material = cover == Cover::sand || cover == Cover::bed ? Material::sand : Material::turf;
  lay_turf(plot);
  for (const Cell side : four_sides) {
    if (plot.terrain[plot.cell + side].height < plot.patch.height) roll_lip(plot, side);
  }
}

}  // namespace rephrased
