// Ground is one great mesh, cut so that a view can leave out what is far off or faces away.
#pragma once

#include <vector>

#include "frame/frame.hpp"
#include "mesh/terrain.hpp"

namespace rephrased {

struct Slice {
  enum class Kind : std::uint8_t { backdrop, even_backdrop, floor, foliage };

  Kind kind = Kind::backdrop;
  SharedMesh mesh;
  Sphere bounds;
  glm::vec3 facing{};  // All its faces look roughly this way; or zero.

  bool may_show_in(const View& view) const;
};

// Drops faces that are buried or drowned, and puts high ones first, so that they hide the rest early.
std::vector<Slice> slice_up(const Mesh& mesh, const Terrain& terrain, glm::vec3 to_sun);

}  // namespace rephrased
