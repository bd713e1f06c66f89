#include "scene/ground_figure.hpp"

#include <algorithm>

#include "scene/water_figure.hpp"

namespace rephrased {

namespace {

// Shadows move on in steps of this many metres, so that those of still things are seldom cast again.
constexpr float shadow_step = 4;

Diorama diorama_for(const Game& game, const ModelKit& models) {
  std::vector<Cell> footholds;
  for (const Bell& bell : game.level()->bells) footholds.push_back(bell.cell);
  return build_diorama(game.level()->terrain, footholds, game.place(), models);
}

// A point of the sea, and for each height the first and last cells that the line of sight to it may cross.
struct Sighting {
  static constexpr int heights = 5;

  Sighting(const View& view, glm::vec3 on_sea) : at(on_sea) {
    constexpr float offset = 2000;  // Added so that a cast rounds down.
    for (int height = 0; height < heights; ++height) {
      const glm::vec3 crossed =
          glm::mix(at, view.eye, (static_cast<float>(height) - 0.3F - at.y) / (view.eye.y - at.y));
      const glm::vec2 place = glm::clamp(glm::vec2(crossed.x, crossed.z), -offset / 2, offset / 2) + offset;
      low[height] = glm::ivec2(place - 0.06F) - static_cast<int>(offset);
      high[height] = glm::ivec2(place + 0.06F) - static_cast<int>(offset);
    }
  }

  glm::vec3 at;
  std::array<glm::ivec2, heights> low{};
  std::array<glm::ivec2, heights> high{};
};

// Whether every line of sight to a patch of the sea passes through solid ground at that height.
bool is_covered(const Terrain& terrain, const std::array<const Sighting*, 4>& corners, int height) {
  glm::ivec2 low = corners[0]->low[height];
  if (terrain[{low.x, low.y}].height < height) return false;
  glm::ivec2 high = low;
  for (const Sighting* corner : corners) {
    low = glm::min(low, corner->low[height]);
    high = glm::max(high, corner->high[height]);
  }
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) {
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
  std::vector<Sighting> points;
  points.reserve((columns + 1) * (rows + 1));
  for (int y = 0; y <= rows; ++y) {
    for (int x = 0; x <= columns; ++x) {
      const glm::vec3 ray = first_ray + across * static_cast<float>(x) + upward * static_cast<float>(y);
      points.emplace_back(view, view.eye + ray * ((sea_level - view.eye.y) / ray.y));
    }
  }

  Inking sheet;
  sheet.reserve(6 * columns * rows);
  for (int i = 0; i < columns * rows; ++i) {
    const Sighting* first = &points[i + i / columns];
    const std::array corners{first, first + 1, first + columns + 2, first + columns + 1};
    if (std::ranges::any_of(std::array{0, 1, 2, 3, 4},
                            [&](int height) { return is_covered(terrain, corners, height); }))
      continue;
    for (const int corner : {0, 1, 2, 0, 2, 3}) sheet.push_back({corners[corner]->at});
  }
  return sheet;
}

}  // namespace

GroundFigure::GroundFigure(const Game& game, const ModelKit& models)
    : diorama_(diorama_for(game, models)),
      brinks_(game.level()->terrain),
      shallows_(game.level()->terrain.land()) {
  std::erase_if(shallows_, [&game](Cell cell) { return !game.rules().level.ground[cell].marked_water; });
}

void GroundFigure::draw(const Easel& easel) const {
  Frame& frame = easel.frame;
  frame.surround = diorama_.surround;
  frame.sea = sea_sheet(easel.game.level()->terrain, frame.view);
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
  brinks_.draw(easel);
  for (const Cell cell : shallows_) draw_shallows(easel, cell);
}

}  // namespace rephrased
