#include "mesh/terrain.hpp"

#include <cmath>

namespace rephrased {

const Patch& Terrain::under(glm::vec3 point) const {
  return (*this)[{static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.z))}];
}

bool Terrain::hides(glm::vec3 point, glm::vec3 to_eye) const {
  constexpr float highest = 9;
  constexpr float stride = 0.3F;
  for (point += to_eye * stride; point.y < highest && to_eye.y > 0; point += to_eye * stride) {
    if (static_cast<float>(under(point).height) > point.y) return true;
  }
  return false;
}

}  // namespace rephrased
