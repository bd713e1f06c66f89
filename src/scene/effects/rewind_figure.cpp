#include "scene/effects/rewind_figure.hpp"

#include "scene/shared_scene.hpp"

namespace rephrased {

namespace {
constexpr int shimmer_ticks = to_ticks(0.55);
constexpr float shimmer_reach = 11;
constexpr Colour shimmer_colour = rgb(0xb69cff);
}  // namespace

void RewindFigure::observe(const VisitView& visit, SharedScene& scene) {
  Particles& particles = scene.particles;
  if (age_ && ++*age_ == shimmer_ticks) age_.reset();
  if (!has_notice(visit.notices(), Notice::Kind::rewound)) return;
  age_ = 0;
  centre_ = to_metres(visit.world().sol.at);
  particles.play("rewind", {centre_, 1.5F});
}

void RewindFigure::draw(const Painter& painter) const {
  if (!age_) return;
  const float gone = (static_cast<float>(*age_) + painter.blend) / shimmer_ticks;
  const float radius = shimmer_reach * (1 - gone) * (1 - gone * 0.5F);
  const float strength = swell(gone, 0, 0.15F, 1, 0.15F);

  Vividness& vividness = painter.frame.vividness;
  vividness.wave = {centre_, radius};
  vividness.inside = vividness.outside * (1 - 0.7F * strength);
  vividness.crest = faded(shimmer_colour, strength);
  const Sketch ground = Painter::lying_flat(painter.frame.overlay, centre_ + skyward * 0.1F);
  for (const float lag : {1.0F, 1.25F, 1.6F})
    ground.ring({}, radius * lag, 0.22F / lag, light(shimmer_colour, strength * 0.8F / (lag * lag)));
}

}  // namespace rephrased
