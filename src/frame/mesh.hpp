// Triangles to draw. In pictures x runs east, y up and z south, in metres.
#pragma once

#include <glm/vec3.hpp>
#include <memory>
#include <vector>

#include "base/colour.hpp"

namespace rephrased {

struct Vertex {
  glm::vec3 position{};
  glm::vec3 normal{};
  Colour colour;
  float glow = 0;    // How much of its colour is its own light.
  float sway = 0;    // Metres that the wind moves it.
  float sprout = 0;  // Metres that it lies sunk while the world is washed out.
};

// Three vertices a triangle, anticlockwise from outside.
using Mesh = std::vector<Vertex>;

// Never changed once shared, so the renderer can keep its copy for as long as the pointer lives.
using SharedMesh = std::shared_ptr<const Mesh>;

}  // namespace rephrased
