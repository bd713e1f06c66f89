// The light of scenery that glows. It never moves, so it is worked out once, however many lamps there are.
#pragma once

#include <map>

#include "base/cell.hpp"
#include "frame/mesh.hpp"

namespace rephrased {

class Lamplight {
public:
  // Finds a lamp in each cubic metre of the mesh that has bright faces.
  explicit Lamplight(const Mesh& mesh);

  // As `Vertex::lamplight` has it.
  Colour on(glm::vec3 point, glm::vec3 normal = {0, 1, 0}) const;
  void bake_into(Mesh& mesh) const;

private:
  struct Lamp {
    glm::vec3 at{};
    glm::vec3 light{};  // Linear.
  };

  std::map<Cell, std::vector<Lamp>> reaching_;  // Each cell's.
};

}  // namespace rephrased
