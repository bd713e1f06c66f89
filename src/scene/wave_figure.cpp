#include "scene/wave_figure.hpp"

#include "base/match.hpp"

namespace rephrased {
namespace {

constexpr float washed_out = 0.4F;
constexpr float regained = 0.8F;  // The part of the missing colour that each wave brings back.
constexpr int fizzle_ticks = to_ticks(0.6);

}  // namespace

WaveFigure::WaveFigure(const Level& level)
    : reach_(std::hypot(static_cast<float>(level.ground.width()), static_cast<float>(level.ground.depth())) +
             26),
      behind_(washed_out),
      settled_(washed_out),
      outside_(washed_out) {}

void WaveFigure::launch(const event::WaveBegan& began, float vividness) {
  settled_ = behind_;
  behind_ = vividness;
  wave_ = began;
  radius_ = Spring<float>();
  speed_ = static_cast<float>(began.speed) / metre * (began.names_nothing ? 0.25F : 1);
  age_ = 0;
}

void WaveFigure::shed_sparks(const Game& game, Particles& particles) const {
  for (int i = 0; i < 24; ++i) {
    const Vec2 way = toward(static_cast<float>(i * 15 + age_ * 7)) * radius_.now();
    const glm::vec3 at = to_metres(wave_->origin) + glm::vec3(way.x, 0, way.y);
    const int height = game.rules().level.ground.height(
        {static_cast<int>(std::floor(at.x)), static_cast<int>(std::floor(at.z))});
    if (height == void_height || !particles.chance(std::min(radius_.now() * 0.08F, 0.5F))) continue;
    particles.play("crest", {{at.x, std::max(height, 1), at.z}});
  }
}

void WaveFigure::observe(const Game& game, Particles& particles) {
  const World& world = game.world();
  if (game.mode() == Mode::menu) return radius_.track(radius_.now());
  for (const Event& event : game.events()) {
    match(
        event,
        [&](const event::WaveBegan& e) {
          launch(e, e.names_nothing ? behind_ : behind_ + (1 - behind_) * regained);
        },
        [&](const event::Won&) {
          launch({world.sol.at, metre / 4, true}, 1.06F);
        },
        [](const auto&) {});
  }
  if (wave_ && has_notice(game.notices(), Notice::Kind::rewound)) {
    wave_.reset();
    behind_ = settled_;
  }
  outside_.follow(settled_, 0.1F);
  if (!wave_) return;

  // While the rules' wave travels this keeps to it, so each thing changes just as the crest arrives.
  ++age_;
  const bool is_led = world.wave && !wave_->names_nothing;
  if (!is_led && !wave_->names_nothing) speed_ *= 1.02F;
  radius_.track(is_led ? static_cast<float>(world.wave->radius) / metre : radius_.now() + speed_);
  shed_sparks(game, particles);
  if (wave_->names_nothing ? age_ < fizzle_ticks : radius_.now() < reach_) return;
  wave_.reset();
  settled_ = behind_;
  outside_ = Spring<float>(behind_);
}

void WaveFigure::draw(const Easel& easel) const {
  Vividness& vividness = easel.frame.vividness;
  vividness.inside = vividness.outside = outside_.at(easel.blend);
  if (!wave_) return;

  const glm::vec3 origin = to_metres(wave_->origin);
  const float radius = radius_.at(easel.blend);
  const float strength = wave_->names_nothing ? 1 - smooth(static_cast<float>(age_) / fizzle_ticks) : 1;
  const Colour colour = blend(easel.hue(Hue::verb), Colour{}, 0.25F);
  vividness.wave = {origin, radius};
  vividness.inside = behind_;
  vividness.crest = faded(colour, strength * (1 - smooth(radius / reach_ * 1.5F)));

  // A command is a sphere that grows from Sol; a law, a ring from the last stone set.
  const float near_strength = strength * (1 - smooth((radius - 2) / 8));
  Inking& overlay = easel.frame.overlay;
  if (wave_->spoken) {
    const Sketch shell = easel.facing_camera(overlay, origin);
    shell.arc({}, radius * 0.95F, -92, 92, radius * 0.22F,
              light(easel.hue(Hue::bloom), near_strength * 0.3F));
    shell.arc({}, radius, -90, 90, 0.16F, light(colour, near_strength));
  }
  const Sketch ground = Easel::lying_flat(overlay, origin + skyward * 0.1F);
  ground.ring({}, radius, 0.2F, light(colour, near_strength * (wave_->spoken ? 0.6F : 1)));
  ground.dot({}, 1.8F, light(colour, 1 - smooth(static_cast<float>(age_) / 24)));
}

}  // namespace rephrased
