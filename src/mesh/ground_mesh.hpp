// Ground dresses itself from the height map, so a level typed in ten lines already looks built.
#pragma once

#include "frame/palette.hpp"
#include "mesh/model.hpp"
#include "mesh/terrain.hpp"

namespace rephrased {

// Past this many cells, ground is drawn plainly so that its mesh stays small.
inline constexpr std::size_t most_dressed_cells = 4096;

// The middle of a cell, at a height.
inline glm::vec3 middle_of(Cell cell, float height) {
  return {static_cast<float>(cell.x) + 0.5F, height, static_cast<float>(cell.y) + 0.5F};
}

inline glm::vec3 outward(Cell side) {
  return {side.x, 0, side.y};
}

// Tops, lips, strata and walls.
void add_ground(Mesh& mesh, const Terrain& terrain, const Palette& palette);

// Tufts, flowers, pebbles and ivy.
void add_overgrowth(Mesh& mesh, const Terrain& terrain, const Palette& palette);

}  // namespace rephrased
