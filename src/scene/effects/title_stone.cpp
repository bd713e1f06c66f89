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
  const Vec2 low{title_menu_middle(canvas.x), canvas.y / 2 - 290};
  // It stands in the sea, unless the level is there.
  const Terrain& terrain = painter.visit.level()->terrain;
  const glm::vec3 foot = view.pick(low, canvas, sea_level);
  bool is_clear = true;
  for (int i = -6; i <= 6; ++i) {
    const glm::vec3 point = foot + view.right * (painter.span * 0.05F * static_cast<float>(i));
    is_clear = is_clear && !terrain.hides(point + skyward * 0.2F, painter.to_eye()) &&
               terrain.under(point).cover == Cover::none;
  }
  const auto metres = [&](glm::vec3 way, float units) {
    return units / length(view.project(foot + way, canvas) - low);
  };
  const float width = metres(view.right, title_menu_width);
  const glm::mat4 where =
      placed(foot - skyward * (2.4F * width * (1 - risen)),
             {-12, std::atan2(-view.right.z, view.right.x) / degree, 0}, {width, width * 0.97F, width});
  for (const Piece& piece : painter.models["title_stone"])
    (is_clear ? painter.frame.level : painter.frame.front).solids.add(piece.mesh, {where});
  painter.frame.has_title_stone = risen == 1;
}

}  // namespace rephrased
