// What stands in the sea or the cloud around a level.
#pragma once

#include "mesh/model_kit.hpp"
#include "mesh/plot.hpp"
#include "mesh/shore_map.hpp"

namespace rephrased {

class Seascape {
public:
  Seascape(Mesh& mesh, ShoreMap& shore, const Place& place, const ModelKit& models)
      : mesh_(mesh), shore_(shore), place_(place), models_(models) {}

  void coast(const Terrain& terrain, Cell cell) const;

  // One cell of ground on its own.
  void islet(glm::vec3 foot, int height, float width) const;

  // Where models are to stand behind and beside the level, fading into the haze. A region has neighbours at
  // its ends and the Archive behind it, so it has only islets, in front.
  std::vector<std::pair<std::string, glm::mat4>> far_silhouettes(const Terrain& terrain,
                                                                 bool is_region) const;

private:
  // A boulder in the sea. Cloud has none.
  void flotsam(glm::vec3 at, float size, Random& random) const;

  Mesh& mesh_;
  ShoreMap& shore_;
  const Place& place_;
  const ModelKit& models_;
};

}  // namespace rephrased
