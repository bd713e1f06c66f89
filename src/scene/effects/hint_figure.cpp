#include "scene/effects/hint_figure.hpp"

#include "scene/shared_scene.hpp"
#include "world/things/matter.hpp"

namespace rephrased {

void HintFigure::observe(const VisitView& visit, SharedScene& scene) {
  Particles& particles = scene.particles;
  const std::optional<Hint>& hint = visit.hint();
  shown_.follow(hint.has_value(), 20);
  if (!hint) return;

  beacons_.clear();
  for (const ThingId id : hint->things) {
    const Thing& thing = visit.world().things[id];
    if (thing.gone) continue;
    const int sunk = thing.has(Trait::liquid) ? tallness(thing) : 0;
    beacons_.push_back(
        {to_metres(Footing{thing.cell, thing.height + sunk}), static_cast<float>(tallness(thing) - sunk)});
  }
  for (const Footing place : hint->places) beacons_.push_back({to_metres(place), 1.2F});
  rings_ = hint->rings;

  constexpr std::size_t most_sparkling = 12;
  for (std::size_t i = 0; i < beacons_.size(); i += 1 + beacons_.size() / most_sparkling)
    particles.trickle("hint", {beacons_[i].foot, beacons_[i].height + 0.3F});
}

void HintFigure::draw(const Painter& painter) const {
  const float shown = shown_.now();
  if (shown == 0) return;
  const float pulse = 0.8F + 0.2F * std::sin(painter.seconds() * 3);
  const Colour gold = painter.hue(Hue::verb);
  Inking& glows = painter.frame.level.glows;
  for (const auto& [foot, height] : beacons_) {
    const Sketch ground = Painter::lying_flat(glows, foot + skyward * 0.04F);
    if (height == 0) {  // Water shines as one sheet, where rings would tangle.
      ground.dot({}, 1, light(gold, 0.45F * shown * pulse));
      continue;
    }
    ground.ring({}, 0.62F + 0.06F * pulse, 0.07F, {faded(gold, shown * pulse)});
    painter.facing_camera(glows, foot + skyward * (height / 2) + painter.to_eye() * 0.9F)
        .dot({}, 0.7F + height * 0.5F, light(gold, 0.4F * shown * pulse));
  }
  for (const Footing ring : rings_) {
    const Sketch ground = Painter::lying_flat(glows, to_metres(ring) + skyward * 0.06F);
    const float ripple = std::fmod(painter.seconds() * 0.7F, 1.0F);
    ground.ring({}, 0.34F, 0.08F, {faded(rgb(0xffffff), shown)});
    ground.ring({}, 0.34F * (1 - ripple), 0.05F, {faded(rgb(0xffffff), shown * ripple * (1 - ripple) * 4)});
  }
}

}  // namespace rephrased
