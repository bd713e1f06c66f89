// Sparks, dust and spray.
#pragma once

#include "base/hash.hpp"
#include "scene/easel.hpp"

namespace rephrased {

struct Burst {
  int count = 12;
  glm::vec3 spread{0.3F};  // Half the size of the box that they start in.
  float speed = 1;         // Outward and level, in metres a second.
  float rise = 1;
  float gravity = 0;
  float life = 0.8F;
  float size = 0.07F;
  Ink::Kind kind = Ink::Kind::light;
};

class Particles {
public:
  void emit(const Burst& burst, glm::vec3 at, Colour colour);
  bool chance(float probability) { return dice_.chance(probability); }
  void tick();
  void draw(const Easel& easel, Inking& out) const;

private:
  struct Particle {
    glm::vec3 at{};
    glm::vec3 velocity{};
    float gravity = 0;
    float life = 0;
    float size = 0;
    Ink ink;
    float age = 0;
  };

  std::vector<Particle> particles_;
  Dice dice_{1};
};

}  // namespace rephrased
