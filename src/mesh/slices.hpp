// Ground is one great mesh, cut so that a view can leave out what is far off.
#pragma once

#include <vector>

#include "frame/frame.hpp"
#include "mesh/terrain.hpp"

namespace rephrased {

struct Slice {
  SharedMesh mesh;
  Sphere bounds;
  bool is_foliage = false;  // Grass and flowers.
};

// Drops faces that are buried, and puts high ones first, so that they hide the rest early.
std::vector<Slice> slice_up(const Mesh& mesh, const Terrain& terrain, float side);

}  // namespace rephrased
