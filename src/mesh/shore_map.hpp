// The distance from each point of the sea to the nearest thing that stands in it, for foam and shoals.
#pragma once

#include <glm/glm.hpp>

#include "frame/surround.hpp"
#include "mesh/terrain.hpp"

namespace rephrased {

class ShoreMap {
public:
  explicit ShoreMap(const Terrain& terrain);

  // A square with rounded corners.
  void stamp(glm::vec3 at, float half_side, float rounding);

  Surround finish(Surround::Kind kind, float stars) &&;

private:
  std::uint8_t* texel(glm::ivec2 at) {
    return &image_.values[static_cast<std::size_t>(at.y) * image_.size.width + at.x];
  }

  glm::ivec2 size_;
  int texels_per_metre_;
  Image image_;
};

}  // namespace rephrased
