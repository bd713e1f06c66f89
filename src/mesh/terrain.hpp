// A level's ground as the eye sees it: the height of each cell, and what covers it.
#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <optional>
#include <string>
#include <vector>

#include "base/cell.hpp"

namespace rephrased {

inline constexpr float sea_level = -1.0F;

// The middle of a cell, at a height.
inline glm::vec3 middle_of(Cell cell, float height) {
  return {static_cast<float>(cell.x) + 0.5F, height, static_cast<float>(cell.y) + 0.5F};
}

inline glm::vec3 outward(Cell side) {
  return {side.x, 0, side.y};
}

enum class Cover : std::uint8_t { none, grass, sand, paving, masonry, bed };

struct Patch {
  Cover cover = Cover::none;
  int height = -3;    // The sea's bed, where there is no ground.
  bool bare = false;  // Something of the puzzle stands here, so nothing grows.
};

// When something is there. Each is a level's id, or empty; a region counts once its gate has its memories.
struct Tenure {
  std::string after;
  std::string until;

  bool is_always() const { return after.empty() && until.empty(); }
};

// A model that only adorns. Where there is no ground, it gets a rock in the sea to stand on.
struct Scenery {
  std::string model;
  Cell cell;
  float turn = 0;
  float scale = 1;
  Cell size{1, 1};              // It stands in the middle of these cells.
  std::optional<float> height;  // Of its foot, if it is not to stand on the ground.
  Tenure tenure;
};

struct Terrain {
  int width = 0;
  int depth = 0;
  std::vector<Patch> patches;
  std::vector<Scenery> scenery;
  bool is_always_dressed = false;  // However large it is.

  bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < depth; }
  const Patch& operator[](Cell cell) const {
    static constexpr Patch open_sea;
    return contains(cell) ? patches[index(cell)] : open_sea;
  }
  Patch& edit(Cell cell) { return patches[index(cell)]; }
  std::size_t index(Cell cell) const { return static_cast<std::size_t>(cell.y) * width + cell.x; }

  const Patch& under(glm::vec3 point) const;

  // So large that it is drawn plainly, to keep its mesh small.
  bool is_vast() const { return patches.size() > 4096 && !is_always_dressed; }

  // Whether ground lies between a point and a far eye in that direction.
  bool hides(glm::vec3 point, glm::vec3 to_eye) const;

  std::vector<Cell> land() const {
    std::vector<Cell> cells;
    for (int i = 0; i < width * depth; ++i) {
      if (patches[i].cover != Cover::none) cells.push_back({i % width, i / width});
    }
    return cells;
  }
};

}  // namespace rephrased
