#include "scene/effects/title_stone.hpp"

namespace rephrased {

// Larger type would not fit on it, and gets a panel.
void TitleStone::observe(const VisitView& visit, SharedScene& /*scene*/) {
  const bool stands =
      visit.is_at_title() && visit.settings().text_size <= 100 && !visit.settings().high_contrast;
  risen_.follow(stands, std::exchange(is_new_, false) || stands ? 1 : to_ticks(0.5));
}

// Its model's face is a metre wide and a metre and a half tall, and is fitted to the menu.
void TitleStone::draw(const Painter& painter) const {
  const float risen = risen_.at(painter.blend);
  if (risen == 0) return;
  const View& view = painter.frame.view;
  const Vec2 canvas = painter.canvas;
  const Vec2 low{title_menu_middle(canvas.x), canvas.y / 2 - 265};
  // It stands in the sea, unless the level is there.
  const Terrain& terrain = painter.visit.level()->terrain;
  const glm::vec3 foot = view.pick(low, canvas, sea_level);
  bool is_clear = true;
  for (int i = -6; i <= 6; ++i) {
    const glm::vec3 point = foot + view.right * (painter.span * 0.05F * static_cast<float>(i));
    is_clear = is_clear && !terrain.hides(point + skyward * 0.2F, painter.to_eye()) &&
               terrain.under(point).cover == Cover::none;
  }
  const float metres_a_unit = 1 / length(view.project(foot + view.right, canvas) - low);
  // Its upright follows the screen's, as the lines of the menu do.
  const Vec2 high = low + Vec2{0, 560};
  const glm::vec3 upright =
      (view.pick(high, canvas, sea_level + (high.y - low.y) * metres_a_unit * 1.02F) - foot) / 1.5F;
  const glm::vec3 across = view.right * (title_menu_width * metres_a_unit);
  const glm::mat4 where(glm::vec4(across, 0), glm::vec4(upright, 0),
                        glm::vec4(glm::cross(across, glm::normalize(upright)), 0),
                        glm::vec4(foot - upright * (1.9F * (1 - risen)), 1));
  for (const Piece& piece : painter.models["title_stone"])
    (is_clear ? painter.frame.level : painter.frame.front).solids.add(piece.mesh, {where});
  painter.frame.has_title_stone = risen == 1;
}

}  // namespace rephrased
