// The distance from each point of the sea to the nearest thing that stands in it, for foam and shoals; and
// the shadows that lie on it.
#pragma once

#include <glm/glm.hpp>

#include "frame/mesh.hpp"
#include "frame/surround.hpp"
#include "mesh/terrain.hpp"

namespace rephrased {

class ShoreMap {
public:
  explicit ShoreMap(const Terrain& terrain);

  // A square with rounded corners.
  void stamp(glm::vec3 at, float half_side, float rounding);
  void shade(const Mesh& mesh, glm::vec3 to_sun);
  Surround finish(Surround::Kind kind, float stars) &&;

private:
  std::uint8_t* texel(glm::ivec2 at) {
    return &image_.values[2 * (static_cast<std::size_t>(at.y) * image_.size.width + at.x)];
  }
  void soften_shadows();

  glm::ivec2 size_;
  int texels_per_metre_;
  GreyImage image_;
};

}  // namespace rephrased
