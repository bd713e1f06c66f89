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

// Whether every line of sight to a patch of the sea passes through solid ground at that height.
bool is_covered(const Terrain& terrain, const View& view, std::span<const glm::vec3> corners, int height) {
  glm::vec3 low(1e6F);
  glm::vec3 high = -low;
  for (const glm::vec3 corner : corners) {
    const glm::vec3 at =
        glm::mix(corner, view.eye, (static_cast<float>(height) - 0.3F - corner.y) / (view.eye.y - corner.y));
    low = glm::min(low, glm::floor(at - 0.06F));
    high = glm::max(high, glm::floor(at + 0.06F));
  }
  for (auto y = static_cast<int>(low.z); y <= static_cast<int>(high.z); ++y) {
    for (auto x = static_cast<int>(low.x); x <= static_cast<int>(high.x); ++x) {
      if (terrain[{x, y}].height < height) return false;
    }
  }
  return true;
}

// A grid over the screen, less what the ground is sure to hide.
Inking sea_sheet(const Terrain& terrain, const View& view) {
  constexpr int columns = 28;
  constexpr int rows = 22;
  std::vector<glm::vec3> points;
  for (int y = 0; y <= rows; ++y) {
    for (int x = 0; x <= columns; ++x)
      points.push_back(view.pick({static_cast<float>(x) - 0.01F, static_cast<float>(y) - 0.01F},
                                 {columns - 0.02F, rows - 0.02F}, sea_level));
  }
  Inking sheet;
  for (int i = 0; i < columns * rows; ++i) {
    const int first = i + i / columns;
    const std::array corners{points[first], points[first + 1], points[first + columns + 2],
                             points[first + columns + 1]};
    if (std::ranges::any_of(std::array{0, 1, 2, 3, 4},
                            [&](int height) { return is_covered(terrain, view, corners, height); }))
      continue;
    for (const int corner : {0, 1, 2, 0, 2, 3}) sheet.push_back({corners[corner]});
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
      std::array{&frame.backdrop, &frame.floors, &frame.foliage}[index_of(slice.kind)]->add(slice.mesh, {});
    if (glm::distance(slice.bounds.centre, frame.shadowed.centre) <
        slice.bounds.radius + frame.shadowed.radius * 1.5F)
      frame.ground_shadows.add(slice.mesh, {});
  }
  brinks_.draw(easel);
  for (const Cell cell : shallows_) draw_shallows(easel, cell);
}

}  // namespace rephrased
