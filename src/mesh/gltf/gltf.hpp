// Models from Blender and the like, as .gltf or .glb files.
#pragma once

#include "base/file.hpp"
#include "mesh/model.hpp"

namespace rephrased {

struct ImportedModel {
  ModelRecipe recipe;  // Pieces with the name of each top node, and its origin as their pivot.
  std::size_t triangles = 0;
};

bool is_gltf(const Path& path);
// The files that it refers to must lie within `fence`. All that it has and the game does not draw is a
// warning.
std::optional<ImportedModel> read_gltf(const Path& path, const Path& fence, Faults& faults);

}  // namespace rephrased
