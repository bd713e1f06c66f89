// A drop that faces away from the eye shows no cliff, so a pale lip and a band of shade mark it.
#pragma once

#include "scene/painter.hpp"

namespace rephrased {

class Brinks {
public:
  explicit Brinks(const Terrain& terrain);

  void draw(const Painter& painter) const;

private:
  struct Brink {
    glm::vec3 middle{};
    Cell side;
    int drop = 0;
  };

  std::vector<Brink> brinks_;
};

}  // namespace rephrased
