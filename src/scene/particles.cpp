#include "scene/particles.hpp"

namespace rephrased {
namespace {

constexpr std::size_t most_particles = 1500;

}  // namespace

void Particles::emit(const Burst& burst, glm::vec3 at, Colour colour) {
  for (int i = 0; i < burst.count && particles_.size() < most_particles; ++i) {
    const glm::vec3 offset{dice_.around(1), dice_.around(1), dice_.around(1)};
    const Vec2 way = toward(dice_.around(180)) * (burst.speed * (0.75F + offset.y / 4));
    const glm::vec3 velocity{way.x, burst.rise * dice_.between(0.4F, 1.1F), way.y};
    particles_.push_back({at + offset * burst.spread,
                          velocity,
                          burst.gravity,
                          burst.life * dice_.between(0.6F, 1.2F),
                          burst.size * dice_.between(0.6F, 1.3F),
                          {colour, burst.kind}});
  }
}

void Particles::tick() {
  for (Particle& particle : particles_) {
    particle.age += seconds_per_tick;
    particle.at += particle.velocity * seconds_per_tick;
    particle.velocity *= 0.975F;
    particle.velocity.y -= particle.gravity * seconds_per_tick;
  }
  std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
}

void Particles::draw(const Easel& easel, Inking& out) const {
  for (const Particle& particle : particles_) {
    const float through = particle.age / particle.life;
    const float strength = swell(through, -0.05F, 0.15F, 1, 0.6F);
    const Sketch sketch =
        easel.facing_camera(out, particle.at + particle.velocity * (easel.blend * seconds_per_tick));
    const Colour colour = particle.ink.colour;
    if (particle.ink.kind == Ink::Kind::mist) {
      sketch.dot({}, particle.size * (1 + through * 1.5F), mist(colour, strength));
      continue;
    }
    const bool is_spark = particle.ink.kind == Ink::Kind::light;
    if (is_spark) sketch.dot({}, particle.size * 3, light(colour, strength * 0.8F));
    sketch.dot({}, particle.size * strength * (is_spark ? 0.55F : 1),
               {is_spark ? blend(colour, Colour{}, 0.6F) : colour});
  }
}

}  // namespace rephrased
