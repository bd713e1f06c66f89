// All of a level that never moves: its ground, its scenery, and the rocks and ruins in the sea around it.
#pragma once

#include "frame/frame.hpp"
#include "mesh/ground_mesh.hpp"

namespace rephrased {

// The height of the rock that is raised under anything placed in the sea.
inline constexpr float sea_rock_top = 0.1F;

inline float standing_height(const Terrain& terrain, Cell cell) {
  return terrain[cell].cover == Cover::none ? sea_rock_top : static_cast<float>(terrain[cell].height);
}

struct Diorama {
  SharedMesh mesh;
  Sea sea;
};

// `footholds` are further cells where something will stand.
Diorama build_diorama(const Terrain& terrain, std::span<const Cell> footholds, const Palette& palette,
                      const Models& models);

}  // namespace rephrased
