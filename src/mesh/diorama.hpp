// All of a level that the puzzle never moves: its ground, its scenery, and the rocks and ruins in the sea
// around it.
#pragma once

#include <span>

#include "mesh/lamplight.hpp"
#include "mesh/model_kit.hpp"
#include "mesh/place.hpp"
#include "mesh/slices.hpp"

namespace rephrased {

// Anything that is placed in the sea gets a rock to stand on.
inline float standing_height(const Terrain& terrain, Cell cell) {
  return terrain[cell].cover == Cover::none ? 0 : static_cast<float>(terrain[cell].height);
}

struct Diorama {
  // Scenery that is animated, or rocks on the sea.
  struct Moving {
    std::string model;
    glm::mat4 where{1};
    bool floats = false;
  };

  std::vector<Slice> slices;
  Surround surround;
  std::vector<Moving> moving;
  Lamplight lamplight;
};

// `footholds` are further cells where something will stand.
Diorama build_diorama(const Terrain& terrain, std::span<const Cell> footholds, const Place& place,
                      const ModelKit& models);

}  // namespace rephrased
