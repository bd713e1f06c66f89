#include "scene/effects/particles.hpp"

#include <cmath>

#include "frame/easing.hpp"

namespace rephrased {

namespace {

constexpr std::size_t most_particles = 1500;

// In a sketch whose unit is the particle's size, and whose up is the way that it goes.
void draw_shape(const Sketch& sketch, const Burst& burst, Colour colour, float strength, float tilt) {
  const Ink ink{faded(colour, strength)};
  const auto rays = [&](int count, float width, float turn) {
    for (int i = 0; i < count; ++i) {
      const Vec2 way = toward(turn + 180 * static_cast<float>(i) / static_cast<float>(count));
      sketch.line(way * -1, way, width, ink);
    }
  };
  switch (burst.shape) {
    case Burst::Shape::sign:
      for (const auto& [width, each] : {std::pair(1.1F, light(colour, strength * 0.6F)),
                                        {0.42F, Ink{faded(rgb(0x2f3358), strength * strength)}},
                                        {0.2F, ink}}) {
        for (const std::vector<Vec2>& line : burst.lines) sketch.path(line, width, each);
      }
      return;
    case Burst::Shape::spark:
      sketch.dot({}, 3, light(colour, strength * 0.8F));
      return sketch.dot({}, 0.55F * strength, {blend(colour, Colour{}, 0.6F)});
    case Burst::Shape::dot: return sketch.dot({}, strength, {colour});
    case Burst::Shape::puff: return sketch.dot({}, 1, mist(colour, strength));
    case Burst::Shape::streak: return sketch.line({0, -1}, {0, 1}, 0.2F, ink);
    case Burst::Shape::ring: return sketch.ring({}, 1, 0.09F, ink);
    case Burst::Shape::star: sketch.dot({}, 1.5F, light(colour, strength * 0.7F)); return rays(2, 0.22F, 0);
    case Burst::Shape::flake: return rays(3, 0.26F, tilt);
    case Burst::Shape::leaf:
      return sketch.at({}, 1, tilt).line({0, -0.45F}, {0, 0.45F}, 0.9F * strength, {colour});
    case Burst::Shape::drop: sketch.line({0, -1.4F}, {}, 0.7F, ink); return sketch.dot({}, 0.75F, ink);
    case Burst::Shape::shard:
      return sketch.at({}, strength, tilt).box({-0.8F, -0.55F}, {0.8F, 0.55F}, 0.15F, {colour});
    case Burst::Shape::chevron:
      for (const float side : {-1.0F, 1.0F}) sketch.line({side * 0.8F, -0.4F}, {0, 0.4F}, 0.36F, ink);
  }
}

}  // namespace

void Particles::emit(const Burst& burst, const Site& site, std::optional<Colour> colour, float bearing) {
  // One sign speaks for a whole pond.
  const auto is_twin = [&](const Particle& other) {
    return other.burst == &burst && other.age < other.life / 2 && glm::distance(other.axis, site.foot) < 2.9F;
  };
  if (particles_.size() == most_particles ||
      (burst.shape == Burst::Shape::sign && std::ranges::any_of(particles_, is_twin)))
    return;

  const Vec2 way = toward(bearing);
  const glm::vec3 out{way.x, 0, way.y};
  const glm::vec3 stray =
      glm::vec3{random_.around(1), random_.around(0.2F), random_.around(1)} * burst.scatter;
  const float height = site.height * random_.between(burst.heights.x, burst.heights.y);
  const glm::vec3 velocity =
      (out * burst.speed + skyward * burst.rise + site.ahead * burst.drive) * random_.between(0.7F, 1.1F);
  particles_.push_back({&burst, site.foot, site.foot + out * burst.radius + stray + skyward * height,
                        velocity, colour.value_or(burst.hue ? (*palette_)[*burst.hue] : burst.colour),
                        burst.life * random_.between(0.75F, 1.15F),
                        burst.size * (burst.count == 1 ? 1 : random_.between(0.7F, 1.2F)),
                        random_.around(180), -random_.between(0, burst.delay)});
}

void Particles::play(std::string_view effect, const Site& site, std::optional<Colour> colour) {
  const auto found = effects_->find(effect);
  if (found == effects_->end()) return;
  for (const Burst& burst : found->second) {
    const float first = random_.around(180);
    for (int i = 0; i < burst.count; ++i)
      emit(burst, site, colour, first + 360 * static_cast<float>(i) / static_cast<float>(burst.count));
  }
}

void Particles::trickle(std::string_view effect, const Site& site, std::optional<Colour> colour) {
  const auto found = effects_->find(effect);
  if (found == effects_->end()) return;
  for (const Burst& burst : found->second) {
    for (int due = static_cast<int>(burst.rate * seconds_per_tick + random_.unit()); due > 0; --due)
      emit(burst, site, colour, random_.around(180));
  }
}

void Particles::tick() {
  for (Particle& particle : particles_) {
    particle.age += seconds_per_tick;
    if (particle.age < 0) continue;
    const glm::vec3 away = particle.at - particle.axis;
    const Vec2 turned =
        turned_clockwise({away.x, -away.z}, particle.burst->swirl * seconds_per_tick / degree);
    particle.at =
        particle.axis + glm::vec3(turned.x, away.y, -turned.y) + particle.velocity * seconds_per_tick;
    particle.velocity *= 0.975F;
    particle.velocity.y -= particle.burst->gravity * seconds_per_tick;
    particle.tilt += 3;
  }
  std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
}

void Particles::draw(const Painter& painter, Inking& out) const {
  const View& view = painter.frame.view;
  for (const Particle& particle : particles_) {
    if (particle.age < 0) continue;
    const Burst& burst = *particle.burst;
    const float through = particle.age / particle.life;
    const glm::vec3 away = particle.at - particle.axis;
    const glm::vec3 velocity = particle.velocity + glm::vec3(-away.z, 0, away.x) * burst.swirl;
    const glm::vec3 at = particle.at + velocity * (painter.blend * seconds_per_tick);
    const bool is_aimed = burst.shape == Burst::Shape::streak || burst.shape == Burst::Shape::drop ||
                          burst.shape == Burst::Shape::chevron;
    const float bearing =
        is_aimed ? bearing_of({glm::dot(velocity, view.right), glm::dot(velocity, view.up)}) : 0;
    const Sketch plane = burst.shape == Burst::Shape::ring ? Painter::lying_flat(out, at)
                         : burst.shape == Burst::Shape::sign
                             ? painter.facing_camera(painter.frame.overlay, at + view.up * 0.75F)
                             : painter.facing_camera(out, at);
    draw_shape(plane.at({}, particle.size * glm::mix(1.0F, burst.growth, ease_out(through)), bearing), burst,
               particle.colour, swell(through, -0.05F, 0.15F, 1, 0.5F), particle.tilt);
  }
}

}  // namespace rephrased
