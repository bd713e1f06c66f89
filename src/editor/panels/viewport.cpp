#include "editor/panels/viewport.hpp"

#include <cmath>

namespace rephrased {

void Viewport::show(const SharedLevel& level) {
  const bool is_first = !scene_;
  scene_.reset();
  level_ = level;
  scene_.emplace(visit_.emplace(level, Settings{.high_contrast = true, .reduced_motion = true}).view());
  if (!is_first) return;
  look_as_the_game_does();
  shot.span *= 1.35F;  // The panels take the sides.
}

Frame Viewport::compose(Pixels screen) {
  scene_->observe(visit_->view());
  Frame frame = scene_->compose(visit_->view(), screen, 1, shot);
  view_ = frame.view;
  aspect_ = screen.aspect();
  return frame;
}

float Viewport::height_of(Cell cell) const {
  // Where there is nothing, new ground would be a metre high.
  return static_cast<float>(std::max(level()->terrain[cell].height, 1));
}

std::optional<Cell> Viewport::cell_under(Vec2 point) const {
  constexpr int highest_eighth = 72;
  constexpr float beyond_any_level = 1e5F;
  for (int eighth = highest_eighth;; --eighth) {
    const float height = static_cast<float>(eighth) / 8;
    const glm::vec3 at = view_.pick({point.x, 1 - point.y}, {1, 1}, height);
    if (!(glm::length(at) < beyond_any_level)) return std::nullopt;  // Written so, it holds for a NaN.
    const Cell cell{static_cast<int>(std::floor(at.x)), static_cast<int>(std::floor(at.z))};
    if (height_of(cell) >= height) return cell;
  }
}

Vec2 Viewport::point_of(glm::vec3 place) const {
  const Vec2 point = view_.project(place, {1, 1});
  return {point.x, 1 - point.y};
}

void Viewport::slide(Vec2 by) {
  const glm::vec3 ahead = glm::cross(skyward, view_.right);
  shot.focus += (ahead * (by.y / std::sin(shot.pitch * degree)) - view_.right * (by.x * aspect_)) * shot.span;
}

}  // namespace rephrased
