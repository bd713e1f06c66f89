#include "scene/ground/ground_figure.hpp"

#include <algorithm>

#include "scene/things/water_figure.hpp"

namespace rephrased {

namespace {

// Shadows move on in steps of this many metres, so that those of still things are seldom cast again.
constexpr float shadow_step = 4;

Diorama diorama_for(const VisitView& visit, const ModelKit& models) {
  std::vector<Cell> footholds;
  for (const Bell& bell : visit.level()->bells) footholds.push_back(bell.cell);
  return build_diorama(visit.level()->terrain, footholds, visit.place(), models);
}

// Whether every line of sight to a patch of the sea passes through solid ground at that height.
bool is_covered(const Terrain& terrain, glm::vec3 eye, const std::array<glm::vec3, 4>& corners, int height) {
  const float way = (static_cast<float>(height) - 0.3F - sea_level) / (eye.y - sea_level);
  const auto crossing = [&](glm::vec3 at) {
    return glm::mix(glm::vec2(at.x, at.z), glm::vec2(eye.x, eye.z), way);
  };
  constexpr float margin = 0.06F;
  glm::vec2 low = crossing(corners[0]);
  const auto is_on_the_map = [&terrain](glm::vec2 at) {
    return at.x >= margin && at.y >= margin && at.x < static_cast<float>(terrain.width) &&
           at.y < static_cast<float>(terrain.depth);
  };
  if (!is_on_the_map(low)) return false;
  glm::vec2 high = low;
  for (const glm::vec3 corner : std::span(corners).subspan<1>()) {
    low = glm::min(low, crossing(corner));
    high = glm::max(high, crossing(corner));
  }
  if (!is_on_the_map(low) || !is_on_the_map(high)) return false;
  const glm::ivec2 first(low - margin);
  const glm::ivec2 last(high + margin);
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      if (terrain[{x, y}].height < height) return false;
    }
  }
  return true;
}

// A grid over the screen, less what the ground is sure to hide.
Inking sea_sheet(const Terrain& terrain, const View& view) {
  // At 16:10 these are squares that follow a rasteriser's blocks of pixels, so that few blocks are shaded
  // twice.
  constexpr int columns = 32;
  constexpr int rows = 20;
  constexpr float overlap = 0.001F;
  // Rays of one depth lie on an even grid too, so three give the rest.
  const auto ray_at = [&view](float x, float y) {
    const glm::vec3 ray =
        view.pick({x - overlap, y - overlap}, {columns - 2 * overlap, rows - 2 * overlap}, sea_level) -
        view.eye;
    return ray / glm::dot(ray, glm::cross(view.up, view.right));
  };
  const glm::vec3 first_ray = ray_at(0, 0);
  const glm::vec3 across = (ray_at(columns, 0) - first_ray) / float{columns};
  const glm::vec3 upward = (ray_at(0, rows) - first_ray) / float{rows};
  std::vector<glm::vec3> points;
  points.reserve((columns + 1) * (rows + 1));
  for (int y = 0; y <= rows; ++y) {
    for (int x = 0; x <= columns; ++x) {
      const glm::vec3 ray = first_ray + across * static_cast<float>(x) + upward * static_cast<float>(y);
      points.push_back(view.eye + ray * ((sea_level - view.eye.y) / ray.y));
    }
  }

  Inking sheet;
  sheet.reserve(6 * columns * rows);
  for (int i = 0; i < columns * rows; ++i) {
    const glm::vec3* first = &points[i + i / columns];
    const std::array corners{first[0], first[1], first[columns + 2], first[columns + 1]};
    if (std::ranges::any_of(std::array{0, 1, 2, 3, 4},
                            [&](int height) { return is_covered(terrain, view.eye, corners, height); }))
      continue;
    for (const int corner : {0, 1, 2, 0, 2, 3}) sheet.emplace_back().position = corners[corner];
  }
  return sheet;
}

}  // namespace

GroundFigure::GroundFigure(const VisitView& visit, const ModelKit& models)
    : diorama_(diorama_for(visit, models)),
      brinks_(visit.level()->terrain),
      shallows_(visit.level()->terrain.land()) {
  std::erase_if(shallows_, [&visit](Cell cell) { return !visit.rules().level.ground[cell].marked_water; });
}

void GroundFigure::draw(const Painter& painter) const {
  Frame& frame = painter.frame;
  frame.surround = diorama_.surround;
  frame.sea = sea_sheet(painter.visit.level()->terrain, frame.view);
  const bool is_wide = frame.view.may_see({frame.view.focus + frame.view.right * 15.0F, 0});
  frame.shadowed = {glm::round(frame.view.focus / shadow_step) * shadow_step, is_wide ? 26.0F : 16.0F};
  for (const Slice& slice : diorama_.slices) {
    if (slice.may_show_in(frame.view))
      std::array{&frame.backdrop, &frame.even_backdrop, &frame.floors, &frame.foliage}[index_of(slice.kind)]
          ->add(slice.mesh, {});
    if (glm::distance(slice.bounds.centre, frame.shadowed.centre) <
        slice.bounds.radius + frame.shadowed.radius * 1.5F)
      frame.ground_shadows.add(slice.mesh, {});
  }
  brinks_.draw(painter);
  for (const Cell cell : shallows_) draw_shallows(painter, cell);
}

}  // namespace rephrased
