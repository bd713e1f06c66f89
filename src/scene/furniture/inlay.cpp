#include "scene/furniture/inlay.hpp"

namespace rephrased {
namespace {

// Along a row and then a column, or the other way about if that keeps to more ground; up and down each step.
std::vector<glm::vec3> inlaid_line(const Ground& ground, Footing from, Footing to) {
  std::array<std::vector<Cell>, 2> ways;
  for (const std::size_t first : {0, 1}) {
    for (Cell cell = from.cell; cell != to.cell; ways[first].push_back(cell)) {
      const bool along_row = cell.y == to.cell.y || (first == 0 && cell.x != to.cell.x);
      (along_row ? cell.x : cell.y) += (along_row ? to.cell.x > cell.x : to.cell.y > cell.y) ? 1 : -1;
    }
  }
  const auto roughness = [&](const std::vector<Cell>& way) {
    return std::ranges::count_if(way, [&](Cell cell) { return ground.height(cell) != to.height; });
  };
  constexpr float proud = 0.045F;
  std::vector<glm::vec3> corners{to_metres(from) + skyward * proud};
  for (const Cell cell : std::ranges::min(ways, {}, roughness)) {
    const glm::vec3 last = corners.back();
    const glm::vec3 next =
        middle_of(cell, ground.is_void(cell) ? last.y : static_cast<float>(ground.height(cell)) + proud);
    if (next.y != last.y) {
      const glm::vec3 edge = glm::mix(last, next, next.y > last.y ? 0.38F : 0.62F);
      corners.insert(corners.end(), {{edge.x, last.y, edge.z}, {edge.x, next.y, edge.z}});
    }
    corners.push_back(next);
  }
  return corners;
}

}  // namespace

Inlay::Inlay(const Ground& ground, Footing from, Footing to) : corners_(inlaid_line(ground, from, to)) {}

// A live line is bright, and beads run along it. A dead one has a pale edge, to show on dark ground too.
void Inlay::draw(const Painter& painter) const {
  const float lit = live(painter.blend);
  const Colour colour = blend(painter.hue(Hue::slate), painter.hue(Hue::verb), lit);
  for (std::size_t i = 1; i < corners_.size(); ++i) {
    const glm::vec3 run = corners_[i] - corners_[i - 1];
    const float span = glm::length(run);
    const Sketch strip(painter.frame.level.glows, corners_[i - 1], run / span,
                       run.y == 0 ? glm::cross(skyward, run / span) : painter.frame.view.right);
    strip.line({}, {span, 0}, glm::mix(0.2F, 0.34F, lit), light(painter.hue(Hue::verb), 0.3F + lit * 0.2F));
    strip.line({}, {span, 0}, 0.075F, {colour});
    strip.dot({std::fmod(painter.seconds() * 1.4F, 1.0F) * span, 0}, 0.07F * lit, {Colour{}});
  }
}

}  // namespace rephrased
