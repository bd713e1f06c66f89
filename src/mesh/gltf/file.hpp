// Parses a .gltf or .glb file, and says what it has that the game does not draw.
#pragma once

#include "base/file.hpp"
#include "mesh/gltf/accessors.hpp"

namespace rephrased {

// Throws BrokenModel.
tinygltf::Model parse_gltf(const std::string& bytes, const Path& path, const Path& fence);

// As `mesh "Cube"`, or by its number if it has no name.
std::string gltf_name(const char* kind, const std::string& name, std::size_t index);
// Its index, if the model has any.
int played_animation(const tinygltf::Model& model);
// Each as a sentence. Meshes and materials are the reader's to judge, as it meets them.
std::vector<std::string> undrawn_in(const tinygltf::Model& model);

}  // namespace rephrased
