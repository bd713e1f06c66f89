// The solids that all models and ground are made of.
#pragma once

#include <glm/glm.hpp>
#include <span>

#include "frame/mesh.hpp"

namespace rephrased {

struct Finish {
  Colour colour;
  float shade = 0.12F;  // How much darker its foot is than its top.
  float rough = 0;      // Metres by which corners stray.
  float glow = 0;
  float sway = 0;  // At its top.
  bool smooth = false;
  Material material = Material::stone;
};

// Moves, then turns about y, x and z by degrees, then scales.
glm::mat4 placed(glm::vec3 at, glm::vec3 turn = {}, glm::vec3 scale = glm::vec3(1));

// Adds solids to a mesh. Each is centred on the origin of `where`, unless it says otherwise.
class Shaper {
public:
  Shaper(Mesh& mesh, const glm::mat4& where, const Finish& finish);

  void box(glm::vec3 size, float bevel);
  void ball(glm::vec3 size, int sides);

  // Spins (radius, height) points, bottom first, about the y axis.
  void lathe(std::span<const glm::vec2> profile, int sides);

  // A tube through (x, y, z, radius) points.
  void sweep(std::span<const glm::vec4> path, int sides);
  // An outline in x and y, anticlockwise, one unit thick. All of it must be in sight of the origin.
  // `bevel` is the part of the way to the origin that its faces are drawn in.
  void slab(std::span<const glm::vec2> outline, float bevel);
  // A blade that stands on the origin and leans toward `tip`; seen from both sides, lit as if from above.
  void blade(float width, glm::vec3 tip);

private:
  struct Corner {
    glm::vec3 at;
    glm::vec3 normal;  // Used by a smooth finish.
  };

  void triangle(const Corner& a, const Corner& b, const Corner& c);

  // A convex face of a solid that holds the origin, with its corners in either order.
  void face(std::initializer_list<glm::vec3> corners);

  Mesh& mesh_;
  glm::mat4 where_;
  glm::mat3 normal_turn_;
  bool mirrored_;
  Finish finish_;
  float bottom_ = 0;
  float top_ = 1;
};

// Returns its number there, which it may have already.
std::uint16_t add_coat(Mesh& mesh, const Coat& coat);

// Copies `part` into `mesh` at another place.
void append(Mesh& mesh, const Mesh& part, const glm::mat4& where);

}  // namespace rephrased
