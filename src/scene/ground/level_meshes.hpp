// All that is slow to make in the picture of a level, and never changes.
#pragma once

#include "content/content.hpp"
#include "mesh/diorama.hpp"

namespace rephrased {

struct LevelMeshes {
  // It reads only the level and its content, so any thread may do it.
  explicit LevelMeshes(const LevelFile& level);

  ModelKit models;
  Diorama diorama;
  std::vector<SharedMesh> miniatures;  // A doorway each; null for one that leads to a district.
};

}  // namespace rephrased
