#include "mesh/plot.hpp"

#include <algorithm>
#include <cmath>

namespace rephrased {

int built_from(const Terrain& terrain, Cell cell) {
  const Patch patch = terrain[cell];
  if (patch.cover != Cover::masonry) return patch.height;

  // A wall stands on the lowest land round it.
  int lowest = patch.height - 1;
  for (int i = 0; i < 9; ++i) {
    const Patch other = terrain[cell + Cell{i % 3 - 1, i / 3 - 1}];
    if (other.cover != Cover::none) lowest = std::min(lowest, other.height);
  }
  return lowest;
}

float ripple(glm::vec2 at, float salt) {
  return 0.6F * std::sin(at.x * 2.3F + at.y * 1.7F + salt * 2.4F) +
         0.4F * std::sin(at.x * 4.9F - at.y * 5.7F + salt * 4.1F);
}

glm::vec2 Plot::border(Cell side, float along) const {
  const glm::vec2 out(side.x, side.y);
  return glm::vec2(cell.x, cell.y) + 0.5F + out * 0.5F + glm::vec2(out.y, -out.x) * (along - 0.5F);
}

Rim Plot::rim(glm::vec2 point, float y) const {
  constexpr std::array<float, 5> reach_by_open_quarters{0, 1.1F, 0.5F, 0.28F, 0};
  Rim rim;
  std::size_t open = 0;
  for (const glm::vec2 quarter : {glm::vec2(1, 1), {1, -1}, {-1, 1}, {-1, -1}}) {
    const glm::ivec2 at(glm::floor(point + quarter * 0.01F));
    const Patch other = terrain[{at.x, at.y}];
    if (static_cast<float>(other.height) < y) {
      ++open;
      rim.out += quarter;
      rim.over_land = rim.over_land || other.cover != Cover::none;
    } else if (static_cast<float>(built_from(terrain, {at.x, at.y})) < y) {
      return {};
    } else {
      rim.over_land = rim.over_land || other.cover == Cover::bed;  // Or into a waterfall.
      rim.is_top = rim.is_top || static_cast<float>(other.height) - y < course_height;
    }
  }
  rim.out *= reach_by_open_quarters[open];
  return rim;
}

void Plot::facet(std::initializer_list<glm::vec3> corners, Colour first_two, Colour rest) const {
  const glm::vec3* at = corners.begin();
  const glm::vec3 area = glm::cross(at[2] - at[0], at[corners.size() - 1] - at[1]);
  if (glm::length(area) < 1e-6F) return;
  for (std::size_t i = 1; i + 1 < corners.size(); ++i) {
    for (const std::size_t corner : {std::size_t{0}, i, i + 1})
      mesh.push_back({.position = at[corner],
                      .normal = glm::normalize(area),
                      .colour = corner < 2 ? first_two : rest,
                      .material = material});
  }
}

}  // namespace rephrased
