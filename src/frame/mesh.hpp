// Triangles to draw. In pictures x runs east, y up and z south, in metres.
#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <memory>
#include <vector>

#include "base/colour.hpp"
#include "frame/image.hpp"

namespace rephrased {

// How a surface takes the light. solid.glsl has the same list.
enum class Material : std::uint8_t { plain, stone, wood, metal, ice, cloth, leaf, turf, sand };

// What an imported material has besides its colour.
struct Coat {
  SharedImage colour;  // Either may be null.
  SharedImage light;
  glm::vec3 emission{};  // Linear. It scales `light`.
  float cut_out_below = 0;

  friend bool operator==(const Coat&, const Coat&) = default;
};
inline constexpr std::uint16_t no_coat = 0xFFFF;

struct Vertex {
  glm::vec3 position{};
  glm::vec3 normal{};
  Colour colour;
  float glow = 0;    // How much of its colour is its own light.
  float sway = 0;    // Metres that the wind moves it.
  float sprout = 0;  // Metres that it lies sunk while the world is asleep.
  glm::vec2 uv{};
  Material material = Material::plain;
  std::uint16_t coat = no_coat;  // Which of its mesh's.
  Colour lamplight{0, 0, 0};     // From scenery that glows. White is the most that there can be.

  friend bool operator==(const Vertex&, const Vertex&) = default;
};

// Three vertices a triangle, anticlockwise from outside.
struct Mesh : std::vector<Vertex> {
  std::vector<Coat> coats;
};

// Never changed once shared, as an image is not.
using SharedMesh = std::shared_ptr<const Mesh>;

}  // namespace rephrased
