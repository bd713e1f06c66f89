// Models from Blender and the like, as .gltf or .glb files.
#pragma once

#include "base/file.hpp"
#include "mesh/model.hpp"

namespace rephrased {

struct ImportedModel {
  ModelRecipe
      recipe;  // A piece for each of the scene's top nodes, with its name and its origin as the pivot.
  std::size_t triangles = 0;
};

bool is_gltf(const Path& path);
// The files that it refers to must lie within `fence`. All that it has and the game does not draw is a
// warning.
std::optional<ImportedModel> read_gltf(const Path& path, const Path& fence, Faults& faults);

}  // namespace rephrased
