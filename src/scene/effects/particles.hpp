// Sparks, dust and spray, made from the effects in content/particles/.
#pragma once

#include "base/hash.hpp"
#include "frame/burst.hpp"
#include "scene/painter.hpp"

namespace rephrased {

// Where an effect plays: a foot, a height above it, and a way that is ahead.
struct Site {
  glm::vec3 foot{};
  float height = 0;
  glm::vec3 ahead{0, 0, 1};
};

class Particles {
public:
  // Both must outlive this.
  Particles(const ParticleEffects& effects, const Palette& palette)
      : effects_(&effects), palette_(&palette) {}

  // An effect that has no recipe shows nothing. A colour takes the place of the recipe's.
  void play(std::string_view effect, const Site& site, std::optional<Colour> colour = {});
  // One tick's worth of an effect that goes on.
  void trickle(std::string_view effect, const Site& site, std::optional<Colour> colour = {});
  bool chance(float probability) { return random_.chance(probability); }
  void tick();
  void draw(const Painter& painter, Inking& out) const;

private:
  struct Particle {
    const Burst* burst = nullptr;
    glm::vec3 axis{};  // What it swirls round.
    glm::vec3 at{};
    glm::vec3 velocity{};
    Colour colour;
    float life = 0;
    float size = 0;
    float tilt = 0;
    float age = 0;  // Negative until it starts.
  };

  void emit(const Burst& burst, const Site& site, std::optional<Colour> colour, float bearing);

  const ParticleEffects* effects_;
  const Palette* palette_;
  std::vector<Particle> particles_;
  Random random_{1};
};

}  // namespace rephrased
