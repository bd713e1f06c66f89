// What a hint points at: light rising from things and places, and rings where Sol should stand.
#pragma once

#include "frame/easing.hpp"
#include "scene/easel.hpp"
#include "scene/particles.hpp"

namespace rephrased {

class HintFigure {
public:
  void observe(const Game& game, Particles& particles);
  void draw(const Easel& easel) const;

private:
  struct Beacon {
    glm::vec3 foot{};
    float height = 1;
  };

  std::vector<Beacon> beacons_;  // Both are kept while they fade.
  std::vector<Footing> rings_;
  Ramp shown_;
};

}  // namespace rephrased
