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
  // Scenery that is drawn by itself, since it moves, is seen through, answers to a noun, or is not always
  // there.
  struct Loose {
    std::string model;
    glm::mat4 where{1};
    bool floats = false;
    Tenure tenure;
  };

  std::vector<Slice> slices;
  Surround surround;
  std::vector<Loose> loose;
  Lamplight lamplight;
};

// What lies round a level's own ground.
struct Surroundings {
  std::vector<Cell> footholds;  // Further cells where something will stand.
  bool is_region = false;
  bool joins_west = false;  // Its first column is its neighbour's to draw.
  bool joins_east = false;  // Its last is.
  std::vector<Cell> other_coasts;
};

Diorama build_diorama(const Terrain& terrain, const Surroundings& surroundings, const Place& place,
                      const ModelKit& models);

}  // namespace rephrased
